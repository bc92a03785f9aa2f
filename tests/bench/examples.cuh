/* The examples' kernels, each with one that sets its data afresh from the same arguments. */
struct Histogram;
extern "C" __global__ void softmax(__half2 *rows, unsigned pairs);
extern "C" __global__ void count_values(
    const float *__restrict__ values, unsigned count, Histogram *histogram);

#include "../../examples/histogram/kernel.cuh"
#include "../../examples/softmax/kernel.cuh"

extern "C" __global__ void reset_softmax(__half2 *rows, unsigned pairs) {
  for (unsigned i = blockIdx.x * pairs + threadIdx.x; i < (blockIdx.x + 1) * pairs; i += warpSize) {
    rows[i] = __floats2half2_rn(float(i * 7919 % 1021) / 128 - 4, float(i % 509) / 64 - 4);
  }
}

extern "C" __global__ void reset_count_values(float *values, unsigned count, Histogram *histogram) {
  for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    const float x = float(i * 7919 % count) / float(count / 2) - 1;
    values[i] = x * x * x;
  }
  histogram->largest = -1;
}

#ifdef WITH_CUDA_ALONE
/* That example is written for the C API. This is what it would have to do without. */
#include <devmint/devmint.h>

__device__ inline void max_by_loop(double *cell, double value) {
  auto *bits = reinterpret_cast<unsigned long long *>(cell);
  for (auto seen = *bits, expected = ~seen;
      seen != expected && __longlong_as_double(seen) < value;) {
    expected = seen;
    seen = atomicCAS(bits, expected, __double_as_longlong(value));
  }
}
#define dvm_abs fabs
#define dvm_atomic_max max_by_loop
#endif

#include "../../examples/lebesgue/kernel.c"

extern "C" __global__ void reset_lebesgue(problem *problem) {
  problem->constant = 0;
  problem->nodes[threadIdx.x % NODES] = 2.0 * (threadIdx.x % NODES) / (NODES - 1) - 1;
}
