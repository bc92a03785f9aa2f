/* Times loops over small floats on the host, beside the host code of CUDA's headers. Plain C++. */
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <devmint/convert.h>
#include <devmint/half.h>
#include <devmint/half_arithmetic.h>
#include <devmint/minmax.h>

#include "host_timing.h"

#include <cstdlib>

template <class T> static T a[CALLS];
template <class T> static T b[CALLS];

#define TIMED(Argument, call) \
  [] { \
    [[maybe_unused]] const Argument x = {}, y = {}; \
    static decltype(call) results[CALLS]; \
    for (int i = 0; i < CALLS; i++) { \
      [[maybe_unused]] const Argument x = a<Argument>[i], y = b<Argument>[i]; \
      results[i] = call; \
    } \
    asm volatile("" : : "r"(results) : "memory"); \
  }
#define COMPARE(Ours, ours, Theirs, theirs) \
  compare(#ours, TIMED(Ours, dvm_##ours), TIMED(Theirs, theirs), 1)

template <class T, class Convert> static void fill(Convert convert) {
  srand48(1);
  for (int i = 0; i < CALLS; i++) {
    a<T>[i] = convert((float)(200 * drand48() - 100));
    b<T>[i] = convert((float)(200 * drand48() - 100));
  }
}

int main() {
  fill<float>([](float x) { return x; });
  fill<double>([](float x) { return x; });
  fill<dvm_f16>(dvm_f32_to_f16);
  fill<dvm_bf16>(dvm_f32_to_bf16);
  fill<__half>(__float2half);
  fill<__nv_bfloat16>(__float2bfloat16);
  COMPARE(float, f32_to_f16(x), float, __float2half(x));
  COMPARE(float, f32_to_f16_rz(x), float, __float2half_rz(x));
  COMPARE(double, f64_to_f16(x), double, __double2half(x));
  COMPARE(dvm_f16, f16_to_f32(x), __half, __half2float(x));
  COMPARE(dvm_f16, f16_to_i32_rz(x), __half, __half2int_rz(x));
  COMPARE(dvm_f16, add_f16(x, y), __half, __hadd(x, y));
  COMPARE(dvm_f16, mul_f16(x, y), __half, __hmul(x, y));
  COMPARE(dvm_f16, div_f16(x, y), __half, __hdiv(x, y));
  COMPARE(dvm_f16, lt_f16(x, y), __half, __hlt(x, y));
  COMPARE(dvm_f16, max_f16(x, y), __half, __hmax(x, y));
  COMPARE(float, f32_to_bf16(x), float, __float2bfloat16(x));
  COMPARE(dvm_bf16, add_bf16(x, y), __nv_bfloat16, __hadd(x, y));
  COMPARE(dvm_bf16, mul_bf16(x, y), __nv_bfloat16, __hmul(x, y));
}
