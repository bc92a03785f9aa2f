/* What fill.h adds to CUDA's headers, on CUDA's own types. */
#include <devmint/fill.h>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "self_check.h"

template <class T> DEVICE_FUNCTION T *cell_of(word *report, T first) {
  T *cell = reinterpret_cast<T *>(report + SELF_SCRATCH);
  *cell = first;
  return cell;
}

KERNEL void filled_functions_give_our_answers(word *report) {
  double *real = cell_of(report, -8.0);
  EXPECT(atomicMax(real, opaque(2.5F)) == -8.0 && *real == 2.5);
  long *integer = cell_of(report, 1L);
  EXPECT(atomicAdd(integer, -3) == 1 && *integer == -2);
  __half *small = cell_of(report, __half(1.5F));
  ASSERT_TYPE(atomicMin(small, 0.25F), __half);
  EXPECT(float(atomicMin(small, 0.25F)) == 1.5F && float(*small) == 0.25F);
  const __nv_bfloat162 rounded = h2round(__floats2bfloat162_rn(opaque(2.5F), -0.5F));
  EXPECT(float(rounded.x) == 3 && float(rounded.y) == -1);
  float2 *pair = cell_of(report, make_float2(1, 2));
  EXPECT(atomicAdd(pair, make_float2(10, 20)).y == 2 && pair->x == 11);
  EXPECT(amd_mixed_dot(make_short2(2, -3), make_short2(5, 7), opaque(1), false) == -10);
  EXPECT(__shfl_xor(opaque(7), 0) == 7 && __reduce_add_sync(1, opaque(5)) == 5);
  EXPECT(__lane_id() == 0 && __lanemask_eq() == 1);
}
