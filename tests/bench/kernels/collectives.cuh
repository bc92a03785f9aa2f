/* Scans, sorts, reductions and counts. */
#include "kernel.cuh"

#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

KERNEL(shared_scan, 32768, 512) (PLAIN) {
  __shared__ float sums[2][512];
  int side = 0;
  sums[0][threadIdx.x] = in[thread_in_grid()];
  __syncthreads();
  for (unsigned distance = 1; distance < n / 2U; distance *= 2, side ^= 1) {
    const float before = threadIdx.x >= distance ? sums[side][threadIdx.x - distance] : 0;
    sums[side ^ 1][threadIdx.x] = sums[side][threadIdx.x] + before;
    __syncthreads();
  }
  out[thread_in_grid()] = sums[side][threadIdx.x];
}

KERNEL(shuffle_scan, 4096, 128) (RESTRICTED) {
  const int first = thread_in_grid() / 32 * n;
  const int lane = threadIdx.x % 32;
  float carried = 0;
  for (int i = lane; i < n; i += 32) {
    float sum = in[first + i];
#pragma unroll
    for (int distance = 1; distance < 32; distance *= 2) {
      const float before = __shfl_up_sync(ALL_LANES, sum, distance);
      sum += lane >= distance ? before : 0;
    }
    out[first + i] = carried + sum;
    carried += __shfl_sync(ALL_LANES, sum, 31);
  }
}

KERNEL(bitonic_sort, 8192, 512) (PLAIN) {
  __shared__ float keys[1024];
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    keys[i] = in[blockIdx.x * n + i];
  }
  for (int run = 2; run <= n; run *= 2) {
    for (int distance = run / 2; distance > 0; distance /= 2) {
      __syncthreads();
      const int low = 2 * threadIdx.x - (threadIdx.x & (distance - 1));
      const float least = fminf(keys[low], keys[low + distance]);
      const float most = fmaxf(keys[low], keys[low + distance]);
      keys[low] = low & run ? most : least;
      keys[low + distance] = low & run ? least : most;
    }
  }
  __syncthreads();
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    out[blockIdx.x * n + i] = keys[i];
  }
}

/* Each key's place among those of its warp, a bit at a time. */
KERNEL(radix_rank, 32768, 256) (PLAIN) {
  const unsigned key = __float2uint_rz(in[thread_in_grid()] * 65536);
  const unsigned below = (1U << threadIdx.x % 32) - 1;
  unsigned equal = ALL_LANES;
  int rank = 0;
  for (int bit = n / 64 - 1; bit >= 0; bit--) {
    const bool is_set = key >> bit & 1;
    const unsigned set = __ballot_sync(ALL_LANES, is_set);
    rank += is_set ? __popc(equal & ~set) : 0;
    equal &= is_set ? set : ~set;
  }
  out[thread_in_grid()] = static_cast<float>(rank + __popc(equal & below));
}

/* Keeps the 8 largest of its values, in an array that stays sorted. */
KERNEL(top_eight, 1024, 128) (RESTRICTED) {
  float best[8] = {};
  for (int i = 0; i < n / 8; i++) {
    float value = in[i * gridDim.x * blockDim.x + thread_in_grid()];
    for (float &kept : best) {
      const float lesser = fminf(kept, value);
      kept = fmaxf(kept, value);
      value = lesser;
    }
  }
  out[thread_in_grid()] = best[threadIdx.x % 8];
}

KERNEL(histogram, 1024, 256) (RESTRICTED) {
  __shared__ unsigned counts[256];
  counts[threadIdx.x] = 0;
  __syncthreads();
  for (int i = thread_in_grid(); i < 16 * n * n; i += gridDim.x * blockDim.x) {
    atomicAdd(&counts[min(__float2int_rd(in[i] * 256), 255)], 1U);
  }
  __syncthreads();
  out[thread_in_grid()] = static_cast<float>(counts[threadIdx.x]);
}

KERNEL(wide_tile_reduction, 2048, 256) (PLAIN) {
  namespace cg = cooperative_groups;
  const auto tile = cg::tiled_partition<128>(cg::this_thread_block());
  float value = in[thread_in_grid()];
  for (int round = 0; round < n / 16; round++) {
    value = 0.5F * value + cg::reduce(tile, value, cg::plus<float>()) / 256;
  }
  out[thread_in_grid()] = value;
}
