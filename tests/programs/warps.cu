/* Everyday code that takes a warp to be 32 lanes. Neighbouring warps go different ways, which on a
 * wave of 64 are its two halves. */
#include <cuda_fp16.h>

#include "rows.h"

constexpr unsigned ALL = 0xffffffff;
static_assert(sizeof(__ballot_sync(ALL, 1)) == 4 && sizeof(__activemask()) == 4, "CUDA's types");

__device__ unsigned own_lane() {
  return own_thread() % warpSize;
}

__device__ unsigned summed(unsigned value) {
  for (int distance = warpSize / 2; distance; distance /= 2) {
    value += __shfl_xor_sync(ALL, value, distance);
  }
  return value;
}

__device__ unsigned scanned(unsigned value) {
  for (unsigned distance = 1; distance < 32; distance *= 2) {
    const unsigned below = __shfl_up_sync(ALL, value, distance);
    value += own_lane() >= distance ? below : 0;
  }
  return value;
}

KERNEL void shuffles(unsigned *words) {
  Rows rows(words);
  const unsigned own = scrambled(own_thread());
  rows.put(int(warpSize), summed(own), scanned(own), __shfl_sync(ALL, scanned(own), 31));
  rows.put(__shfl_sync(ALL, own, 0), __shfl_sync(ALL, double(own), int(own % 32)));
  rows.put(__shfl_sync(ALL, __float2half(float(own % 100)), 5, 8), __shfl_sync(ALL, own, -1));
  rows.put(__shfl_down_sync(ALL, own, 3), __shfl_down_sync(ALL, own * 5ULL << 20, 7, 16));
  /* NVIDIA's hardware reads five bits of these, and takes a wider group for the warp. */
  rows.put(__shfl_down_sync(ALL, own, 33), __shfl_up_sync(ALL, own, 34));
  rows.put(__shfl_xor_sync(ALL, own, 37), __shfl_sync(ALL, own, 40), __shfl_sync(ALL, own, 3, 64));
}

KERNEL void votes(unsigned *words) {
  Rows rows(words);
  const unsigned t = own_thread();
  rows.put(__ballot_sync(ALL, t % 3 == 0), __activemask());
  rows.put(__any_sync(ALL, t == 40), __all_sync(ALL, t < 32), __uni_sync(ALL, t < 70));
  rows.put(__popc(__ballot_sync(ALL, t >= 20) & ((1U << own_lane()) - 1)));
  rows.put(__match_any_sync(ALL, t / 5), __match_any_sync(ALL, double(t % 7)));
  int same = 0;
  const unsigned lanes = __match_all_sync(ALL, t < 40 ? 1ULL : t / 64, &same);
  rows.put(lanes, same);
  rows.put(__reduce_add_sync(ALL, t), __reduce_min_sync(ALL, int(scrambled(t)) - 9999999));
  rows.put(__reduce_max_sync(ALL, scrambled(t)), __reduce_xor_sync(ALL, scrambled(t)));
}

KERNEL void warps_apart(unsigned *words) {
  Rows rows(words);
  const unsigned warp = own_thread() / 32;
  unsigned own = scrambled(own_thread());
  if (warp % 2 == 0) {
    own = summed(own) ^ __ballot_sync(ALL, own % 2 != 0);
  } else {
    own = scanned(own) + __reduce_add_sync(ALL, own) + __any_sync(ALL, own_thread() == 5);
  }
  rows.put(own);
  for (unsigned round = 0; round <= warp; round++) {
    own = __shfl_sync(ALL, own, int(round)) + __match_any_sync(ALL, own % 3) + own_lane();
  }
  rows.put(own);
}

KERNEL void lanes_apart(unsigned *words) {
  Rows rows(words);
  const unsigned own = scrambled(own_thread());
  const unsigned some = __ballot_sync(ALL, own % 3 == 0);
  unsigned found = 0;
  if (own % 3 == 0) {
    found = __shfl_sync(some, own, __ffs(int(some)) - 1) + __reduce_add_sync(some, own);
    found += __ballot_sync(some, own % 2 != 0) + __all_sync(some, own % 3 == 0);
  } else {
    found = __reduce_max_sync(~some, own) + __match_any_sync(~some, own % 5);
  }
  rows.put(found);
  /* One call, with a mask for each side. */
  const unsigned side = own % 3 == 0 ? some : ~some;
  rows.put(__reduce_add_sync(side, own), __ballot_sync(side, own % 2 != 0),
      __any_sync(side, own % 3 != 0));
}

KERNEL void block_sum(unsigned *words) {
  __shared__ unsigned of_warps[32];
  Rows rows(words);
  const unsigned sum = summed(scrambled(own_thread()));
  if (own_lane() == 0) {
    of_warps[own_thread() / warpSize] = sum;
  }
  __syncthreads();
  unsigned total = 0;
  if (own_thread() < 32) {
    total = summed(own_lane() < blockDim.x / warpSize ? of_warps[own_lane()] : 0);
  }
  rows.put(total);
}

#ifndef KERNELS_ONLY
int main() {
  REPORT(shuffles, 128);
  REPORT(votes, 128);
  REPORT(warps_apart, 128);
  REPORT(lanes_apart, 128);
  REPORT(block_sum, 160);
}
#endif
