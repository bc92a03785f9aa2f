/* Kernels of 64 threads, of which some return while the others go on to a barrier. */
#define KERNEL extern "C" __global__

KERNEL void tree_sum(unsigned *p) {
  __shared__ unsigned sums[64];
  const unsigned own = threadIdx.x;
  sums[own] = p[own];
  __syncthreads();
  for (unsigned half = blockDim.x / 2; half != 0; half /= 2) {
    if (own >= half) {
      return;
    }
    sums[own] += sums[own + half];
    __syncthreads();
  }
  p[0] = sums[0];
}

__device__ __attribute__((noinline)) unsigned from_next(unsigned value) {
  __shared__ unsigned values[40];
  values[threadIdx.x] = value;
  __syncthreads();
  value = values[(threadIdx.x + 1) % 40];
  __syncthreads();
  return value;
}

/* The barriers are in a helper and in only some rounds of a loop, and an array outlives them. */
KERNEL void guarded(unsigned *p) {
  if (threadIdx.x >= 40) {
    return;
  }
  unsigned kept[3] = {};
  unsigned value = p[threadIdx.x];
  for (unsigned round = 0; round < p[50] / 5; round++) {
    kept[round % 3] = 100 * (round % 3);
    value = round % 2 ? from_next(value) : value;
  }
  p[threadIdx.x] = value + kept[threadIdx.x % 3];
}

/* A thread that has returned has no vote. */
KERNEL void votes(unsigned *p) {
  const unsigned own = threadIdx.x;
  if (own % 4 == 0) {
    return;
  }
  p[own] = __syncthreads_count(int(own % 2)) + 100 * __syncthreads_and(int(own % 4));
  if (own > 32) {
    p[own] += 1000 * __syncthreads_count(int(own % 2));
  }
}

/* Pointers to several types outlive the barrier. */
KERNEL void pointers(const float *from, unsigned long *to, unsigned long count) {
  __shared__ unsigned long shift;
  if (threadIdx.x >= count) {
    return;
  }
  if (threadIdx.x == 0) {
    shift = count / 2;
  }
  __syncthreads();
  unsigned long found = 0;
  for (unsigned long step = shift; step != 0; step /= 2) {
    found += from[found + step] <= from[threadIdx.x] ? step : 0;
  }
  to[threadIdx.x] = found;
}

KERNEL void whole_warps(unsigned *p) {
  if (threadIdx.x < 32) {
    return;
  }
  unsigned total = 0;
  for (unsigned round = 0; round < p[4]; round++) {
    unsigned sum = p[threadIdx.x];
    for (int distance = 16; distance != 0; distance /= 2) {
      sum += __shfl_xor_sync(0xffffffff, sum, distance);
    }
    if (p[round] % 2 != 0) {
      __syncthreads();
    }
    total += sum;
  }
  p[threadIdx.x] = total;
}
