/* What the kernels share. Each reads 2^24 floats between 0 and 1, and writes up to 2^24. `n` is
 * 1024, which the compiler does not know. */
#pragma once

/* The benchmark reads the launch's shape from these. */
#define KERNEL(name, blocks, threads) extern "C" __global__ void __launch_bounds__(threads) name
#define PLAIN const float *in, float *out, int n
#define RESTRICTED const float *__restrict__ in, float *__restrict__ out, int n

constexpr unsigned ALL_LANES = 0xffffffff;

__device__ inline int thread_in_grid() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}

__device__ inline float warp_sum(float value) {
  for (int distance = 16; distance > 0; distance /= 2) {
    value += __shfl_xor_sync(ALL_LANES, value, distance);
  }
  return value;
}

__device__ inline float warp_max(float value) {
  for (int distance = 16; distance > 0; distance /= 2) {
    value = fmaxf(value, __shfl_xor_sync(ALL_LANES, value, distance));
  }
  return value;
}

__device__ inline float block_sum(float value) {
  __shared__ float of_warps[32];
  value = warp_sum(value);
  __syncthreads();
  if (threadIdx.x % warpSize == 0) {
    of_warps[threadIdx.x / warpSize] = value;
  }
  __syncthreads();
  const unsigned lane = threadIdx.x % warpSize;
  return warp_sum(lane < blockDim.x / warpSize ? of_warps[lane] : 0);
}
