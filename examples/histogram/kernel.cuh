/* Counts values of [-1, 1) into bins, and finds the largest. */
#ifndef EXAMPLES_HISTOGRAM_KERNEL_CUH
#define EXAMPLES_HISTOGRAM_KERNEL_CUH

enum { BINS = 16, MOST_THREADS = 256 };

struct Histogram {
  unsigned counts[BINS];
  float largest;
};

#ifndef DEVMINT_HAS_atomicMax
/* CUDA has none for floats. */
__device__ inline void atomicMax(float *cell, float value) {
  int *bits = reinterpret_cast<int *>(cell);
  for (int seen = *bits, expected = ~seen; seen != expected && __int_as_float(seen) < value;) {
    expected = seen;
    seen = atomicCAS(bits, expected, __float_as_int(value));
  }
}
#endif

__global__ void __launch_bounds__(MOST_THREADS)
    count_values(const float *__restrict__ values, unsigned count, Histogram *histogram) {
  __shared__ unsigned counts[BINS];
  for (unsigned bin = threadIdx.x; bin < BINS; bin += blockDim.x) {
    counts[bin] = 0;
  }
  __syncthreads();

  float largest = -1;
  for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    const float value = __ldg(values + i);
    atomicAdd(&counts[__float2int_rd(value * (BINS / 2.0F)) + BINS / 2], 1);
    largest = max(largest, value);
  }
  atomicMax(&histogram->largest, largest);
  __syncthreads();

  for (unsigned bin = threadIdx.x; bin < BINS; bin += blockDim.x) {
    atomicAdd(&histogram->counts[bin], counts[bin]);
  }
}

#endif
