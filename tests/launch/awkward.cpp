/* Correct kernels that a scheduler could spoil. It runs the case that its argument names, and
 * prints that case's result. */
#include <devmint/launch.h>

#include <cfenv>
#include <csignal>
#include <cstring>

__device__ int warp_sum(int value) {
  for (int step = warpSize / 2; step; step /= 2) {
    value += __shfl_xor(value, step);
  }
  return value;
}

/* Gives what the kernel leaves in the first of its cells. */
static long first_cell(void (*kernel)(int *), unsigned blocks, unsigned threads) {
  int cells[2] = {0, 0};
  return dvm_launch(kernel, blocks, threads, 64, cells) ? -1 : cells[0];
}

__global__ void sum_after_a_branch(int *out) {
  if (threadIdx.x < 8) {
    atomicOr(out + 1, __any(threadIdx.x == 3));
  }
  atomicAdd(out, warp_sum(1) == warpSize);
}

__global__ void sum_after_uneven_work(int *out) {
  for (int i = 0; i < (threadIdx.x ? 10000 : 1); i++) {
    atomicAdd(out + 1, 1);
  }
  atomicAdd(out, warp_sum(1) == warpSize);
}

__global__ void vote_in_the_next_round(int *out) {
  for (int round = 0; round < 3; round++) {
    atomicAdd(out, __popcll(__ballot(1)) == warpSize);
    if (threadIdx.x < 8) {
      atomicOr(out + 1, __any(round == 1));
    }
  }
}

__global__ void barrier_in_a_handler(int *out) {
  try {
    throw int(threadIdx.x);
  } catch (const int &own) {
    __syncthreads();
    atomicAdd(out, own == int(threadIdx.x));
  }
}

__global__ void guarded_by_the_architecture(int *out) {
#if __CUDA_ARCH__ >= 530
  atomicAdd(out, 1);
#endif
}

DVM_DYNAMIC_SHARED(int, declared);
__device__ int read_declared() {
  extern __shared__ int declared[];
  return declared[3];
}
__global__ void one_dynamic_memory(int *out) {
  HIP_DYNAMIC_SHARED(int, pointed_at)
  pointed_at[3] = 7;
  *out = read_declared();
}

__device__ double atomicMax(double *cell, double value) {
  const double old = *cell;
  *cell = value + 100;
  return old;
}
__global__ void own_overload(int *out) {
  double cell = 0;
  atomicMax(&cell, 5.0);
  atomicMax(out, int(cell));
}

static long seconds_now() {
  return long(dvm_simt_microseconds() / 1000000);
}

/* It outlasts a patience of one second, and no atomic changes anything meanwhile. */
__global__ void long_loop_with_a_fence(int *out) {
  const long start = seconds_now();
  for (int step = 0; __syncthreads_or(threadIdx.x == 0 && seconds_now() < start + 3); step++) {
    if (threadIdx.x == 0) {
      out[1] = step;
    }
    __threadfence_block();
  }
  atomicAdd(out, 1);
}

__global__ void long_stay_in_the_c_library(int *out) {
  const long start = seconds_now();
  while (seconds_now() < start + 2) {
    for (int i = 0; i < 1000; i++) {
      (void)rand(); /* NOLINT(cert-msc30-c,cert-msc50-cpp,misc-predictable-rand): it takes a lock */
    }
  }
  atomicAdd(out, 1);
}

/* The second thread computes while the first is stopped in its spin. */
__global__ void divide_during_a_spin(int *out) {
  volatile int *flag = out + 1;
  while (threadIdx.x == 0 && !*flag) {
  }
  const volatile float one = 1;
  atomicAdd(out, one / 3 == 0.33333331F);
  *flag = 1;
}

static long rounding_mode_in_a_spin() {
  std::fesetround(FE_TOWARDZERO);
  return first_cell(divide_during_a_spin, 1, 2);
}

static long spin_under_blocked_signals() {
#ifdef __linux__
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, nullptr);
#endif
  return rounding_mode_in_a_spin();
}

__global__ void count_after_a_barrier(int *out) {
  __syncthreads();
  atomicAdd(out, 1);
}

__global__ void launch_inside(int *out) {
  atomicAdd(out, int(first_cell(count_after_a_barrier, 2, 8)));
}

#ifdef __linux__
static long launches_from_two_threads() {
  long totals[2] = {0, 0};
  const auto launch = [](void *total) -> void * {
    for (int round = 0; round < 20; round++) {
      *static_cast<long *>(total) += first_cell(count_after_a_barrier, 4, 8);
    }
    return nullptr;
  };
  pthread_t other;
  pthread_create(&other, nullptr, launch, totals);
  launch(totals + 1);
  pthread_join(other, nullptr);
  return totals[0] + totals[1];
}
#endif

int main(int, char **argv) {
  const struct {
    const char *name;
    long (*run)();
  } cases[] = {
#define CASE(function) {#function, function}
#define KERNEL(kernel, blocks, threads) \
  { \
    #kernel, [] { return first_cell(kernel, blocks, threads); } \
  }
      KERNEL(sum_after_a_branch, 1, 64),
      KERNEL(sum_after_uneven_work, 1, 64),
      KERNEL(vote_in_the_next_round, 1, 64),
      KERNEL(barrier_in_a_handler, 2, 64),
      KERNEL(guarded_by_the_architecture, 2, 3),
      KERNEL(one_dynamic_memory, 1, 1),
      KERNEL(own_overload, 1, 1),
      KERNEL(long_loop_with_a_fence, 1, 64),
      KERNEL(long_stay_in_the_c_library, 1, 2),
      KERNEL(launch_inside, 2, 2),
      CASE(rounding_mode_in_a_spin),
      CASE(spin_under_blocked_signals),
#ifdef __linux__
      CASE(launches_from_two_threads),
#endif
  };
  for (const auto &each : cases) {
    if (std::strcmp(argv[1], each.name) == 0) {
      printf("%ld\n", each.run());
    }
  }
}
