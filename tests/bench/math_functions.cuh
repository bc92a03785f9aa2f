/* Two kernels for a math function. Its arguments differ from lane to lane. */
#include "../families/portable/scatter.h"

enum { CALLS = 512 };

struct Ranges {
  double low, high, rare, others_low, others_high;
  int has_rare_lane;
};

/* The arguments stay in registers. Each starts at random, and creeps through 1/64 of its range. */
template <class T, class Call> __device__ void in_registers(T *sums, Ranges ranges, Call call) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  const auto random = [&](int which, double low, double high) {
    return (T)(low + (high - low) * 62 / 64 * fraction_of(scatter(4 * thread + which)));
  };
  const bool is_rare = ranges.has_rare_lane && thread % 32 == 0;
  const T step = (T)((ranges.high - ranges.low) / 64 / CALLS), x_step = is_rare ? 0 : step;
  T x = is_rare ? (T)ranges.rare : random(1, ranges.low, ranges.high), others[3], sum = 0;
  for (int i = 0; i < 3; i++) {
    others[i] = random(2 + i, ranges.others_low, ranges.others_high);
  }
  const int n = (int)ranges.others_low + blockIdx.x % (int)(ranges.others_high + 1);
#pragma unroll 4
  for (int i = 0; i < CALLS; i++) {
    x += x_step;
    for (T &other : others) {
      other += step;
    }
    sum += call(x, others[0], others[1], others[2], n);
  }
  sums[thread] = sum;
}

/* One call for each thread, between loads and a store. */
template <class T, class Call>
__device__ void over_an_array(T *results, const T *fractions, Ranges ranges, Call call) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  const auto loaded = [&](int which, double low, double high) {
    return (T)low + (T)(high - low) * fractions[thread ^ which << 8];
  };
  const auto other = [&](int which) {
    return loaded(which, ranges.others_low, ranges.others_high);
  };
  results[thread] = call(loaded(0, ranges.low, ranges.high), other(1), other(2), other(3),
      (int)ranges.others_low + blockIdx.x % 8);
}

#define KERNELS(T, name, value) \
  struct name##_##T { \
    __device__ T operator()(T x, T y, T z, T w, int n) const { return value; } \
  }; \
  extern "C" __global__ void name##_##T##_in_registers(T *sums, const T *, Ranges ranges) { \
    in_registers(sums, ranges, name##_##T{}); \
  } \
  extern "C" __global__ void name##_##T##_over_an_array( \
      T *results, const T *fractions, Ranges ranges) { \
    over_an_array(results, fractions, ranges, name##_##T{}); \
  }
