/* Every shuffle by a constant, of each thread's number. In `sparse`, only every third thread calls.
 */
#include <hip/hip_runtime.h>

template <int Lane, int Width> __device__ __attribute__((noinline)) unsigned sources(unsigned own) {
  return __shfl(own, Lane, Width) | __shfl_up(own, Lane, Width) << 8 |
      __shfl_down(own, Lane, Width) << 16 | __shfl_xor(own, Lane, Width) << 24;
}

template <int Lane = 0, int Width = 1> __device__ void put_from(unsigned *words) {
  words[threadIdx.x] = sources<Lane, Width>(threadIdx.x);
  if constexpr (Width < 64) {
    put_from<Lane, 2 * Width>(words + blockDim.x);
  } else if constexpr (Lane < 34) {
    put_from<Lane + 1>(words + blockDim.x);
  }
}

extern "C" __global__ void dense(unsigned *words) {
  put_from(words);
}

extern "C" __global__ void sparse(unsigned *words) {
  if (threadIdx.x % 3 == 0) {
    put_from(words);
  }
}
