/* Sums and a scan over 32 lanes and over a wave, as programs write them. */
#include <hip/hip_runtime.h>

#define KERNEL(name, loop, step) \
  extern "C" __device__ __attribute__((used)) float name(float value) { \
    for (int distance = loop) { \
      step; \
    } \
    return value; \
  }
#define HALVING(width) (width) / 2; distance > 0; distance /= 2
#define DOUBLING(width) 1; distance < (width); distance *= 2

KERNEL(xor_32, HALVING(32), value += __shfl_xor(value, distance, 32))
KERNEL(xor_wave, HALVING(warpSize), value += __shfl_xor(value, distance))
KERNEL(down_32, HALVING(32), value += __shfl_down(value, distance, 32))
KERNEL(down_wave, HALVING(warpSize), value += __shfl_down(value, distance))
KERNEL(scan_32, DOUBLING(32), const float below = __shfl_up(value, distance, 32);
    value += int(threadIdx.x % 32) >= distance ? below : 0)
