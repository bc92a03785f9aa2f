/* Every input of each one-argument float function, against libdevice's double function. Prints the
 * name, the digest, the worst error in ulp, and an input that has it. Fails if a bound does. */
#include "float_error.cuh"
#include "functions.h"
#include "gpu.h"

#include <cmath>

struct Totals {
  unsigned long long digest;
  unsigned long long worst; /* the error as a float, above its input */
};

struct Bound {
  double ulp, low, high, absolute;
};

/* Where an absolute error is allowed, all of it counts as the bound in ulp. */
__device__ float error_of(float x, float result, double exact, Bound bound) {
  const float error = error_in_ulp(result, exact);
  if (bound.absolute == 0 || (x > bound.low && x < bound.high)) {
    return error;
  }
  return fminf(error, __double2float_ru(fabs(result - exact) / bound.absolute * bound.ulp));
}

template <class Function> __global__ void sweep(Totals *totals, Bound bound) {
  unsigned long long digest = 0, worst = 0;
  for (dvm_u64 i = dvm_u64{blockIdx.x} * blockDim.x + threadIdx.x; i >> 32 == 0;
      i += dvm_u64{gridDim.x} * blockDim.x) {
    const float x = __uint_as_float((dvm_u32)i), result = Function::ours(x);
    const dvm_u64 error = __float_as_uint(error_of(x, result, Function::exact(x), bound));
    digest += digest_of((dvm_u32)i, result);
    worst = max(worst, (unsigned long long)(error << 32 | i));
  }
  atomicAdd(&totals->digest, digest);
  atomicMax(&totals->worst, worst);
}

template <class Function> bool holds(const char *name, Totals *on_device, Bound bound) {
  Totals totals;
  check(cudaMemset(on_device, 0, sizeof totals));
  sweep<Function><<<4096, 256>>>(on_device, bound);
  check(cudaMemcpy(&totals, on_device, sizeof totals, cudaMemcpyDeviceToHost));
  const double error = DVM_BIT_CAST(float, (dvm_u32)(totals.worst >> 32));
  std::printf("%s %016llx %.3f %a\n", name, totals.digest, std::ceil(error * 1000) / 1000,
      DVM_BIT_CAST(float, (dvm_u32)totals.worst));
  return error < bound.ulp;
}

#define DEFINE(name, ...) \
  struct Of_##name { \
    static __device__ float ours(float x) { return dvm_portable_##name##_f32(x); } \
    static __device__ double exact(double x) { return name(x); } \
  };
UNARY(DEFINE)
SPECIAL(DEFINE)

int main() {
  std::printf("# %s\n", open_gpu().name);
  Totals *totals;
  check(cudaMalloc(&totals, sizeof *totals));
  bool all_hold = true;
#define SWEEP(name, ...) all_hold &= holds<Of_##name>(#name, totals, {__VA_ARGS__});
#define SWEEP_UNARY(name, ...) SWEEP(name, 1)
  UNARY(SWEEP_UNARY)
  SPECIAL(SWEEP)
  return !all_hold;
}
