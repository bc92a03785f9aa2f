/* Device code as people write it for CUDA or HIP, with no thought of devmint. */
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <limits>

struct __align__(16) Particle {
  float3 place;
  float mass;
};

__constant__ float weights[4];
__device__ unsigned finished;

static __device__ __forceinline__ float length(float3 v) {
  return std::sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

__device__ __noinline__ int clamped(int value, int low, int high) {
  return std::min(std::max(value, low), high);
}

__host__ __device__ inline unsigned blocks_for(unsigned count, dim3 block) {
  return (count + block.x - 1) / block.x;
}

template <class T> __device__ T warp_sum(T value) {
  for (int distance = warpSize / 2; distance > 0; distance /= 2) {
    value += __shfl_down_sync(0xffffffff, value, distance);
  }
  return value;
}

__global__ void __launch_bounds__(256, 2)
    weigh(const Particle *__restrict__ particles, int count, float *total, half2 *pairs) {
  __shared__ float sums[256];
  extern __shared__ unsigned char scratch[];
  const uint3 thread = threadIdx;
  const dim3 block = blockDim;
  const int i = int(blockIdx.x * block.x + thread.x);
  assert(gridDim.x >= blocks_for(count, block));

  Particle particle;
  memcpy(&particle, particles + clamped(i, 0, count - 1), sizeof particle);
  std::memset(scratch + thread.x, 0, 1);
  const float weight = length(particle.place) * weights[i % 4];
  sums[thread.x] = warp_sum(std::isfinite(weight) ? weight : std::numeric_limits<float>::max());
  pairs[i] = __hfma2(pairs[i], __float2half2_rn(fabsf(particle.mass)), pairs[i]) + pairs[i];
  __syncthreads();

  if (threadIdx.x % warpSize == 0) {
    atomicAdd(total, sums[threadIdx.x]);
    __threadfence();
    if (atomicInc(&finished, gridDim.x) == min(gridDim.x, 8U)) {
      printf("block %u of %d: %f\n", blockIdx.x, count, *total);
    }
  }
}
