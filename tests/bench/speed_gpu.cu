/* Throughput against libdevice. Arguments stay in registers, and differ from lane to lane. */
#include "../families/portable/functions.h"
#include "../families/portable/gpu.h"
#include "ratios.h"

enum { THREADS = 256, BLOCKS_PER_PROCESSOR = 16, CALLS = 2048, REPEATS = 5 };

/* Each lane starts at random and creeps through 1/64 of the range. */
template <class T, class Function> __global__ void calls(T *sums, double low, double high) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  const double span = (high - low) * 62 / 64;
  const T step = (T)((high - low) / 64 / CALLS);
  T x = (T)(low + span * fraction_of(scatter(2 * thread + 1)));
  T y = (T)(low + span * fraction_of(scatter(2 * thread + 2)));
  T sum = 0;
#pragma unroll 4
  for (int i = 0; i < CALLS; i++) {
    x += step;
    y += step;
    sum += Function::call(x, y);
  }
  sums[thread] = sum;
}

static unsigned blocks;
static void *sums;

template <class T, class Function> double picoseconds(double low, double high) {
  cudaEvent_t start, end;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&end));
  float least = INFINITY, milliseconds;
  for (int i = 0; i < REPEATS; i++) {
    check(cudaEventRecord(start));
    calls<T, Function><<<blocks, THREADS>>>((T *)sums, low, high);
    check(cudaEventRecord(end));
    check(cudaEventSynchronize(end));
    check(cudaEventElapsedTime(&milliseconds, start, end));
    least = fminf(least, milliseconds);
  }
  check(cudaGetLastError());
  return least * 1e9 / ((double)blocks * THREADS * CALLS);
}

#define DEFINE(name, CALL) \
  struct Our_##name { \
    static __device__ float call(float x, float y) { CALL(dvm_portable_##name##_f32); } \
    static __device__ double call(double x, double y) { CALL(dvm_portable_##name##_f64); } \
  }; \
  struct Their_##name { \
    static __device__ float call(float x, float y) { CALL(name##f); } \
    static __device__ double call(double x, double y) { CALL(name); } \
  };
#define CALL_UNARY(function) return function(x)
#define CALL_BINARY(function) return function(x, y)
#define CALL_BOTH(function) return function(x, &x, &y), x + y
#define DEFINE_UNARY(name, ...) DEFINE(name, CALL_UNARY)
#define DEFINE_BINARY(name, ...) DEFINE(name, CALL_BINARY)
UNARY(DEFINE_UNARY)
BINARY(DEFINE_BINARY)
DEFINE(sincos, CALL_BOTH)
DEFINE(sincospi, CALL_BOTH)

template <class Ours, class Theirs>
void row(ratios *table, const char *name, double low, double high) {
  const double times[] = {picoseconds<float, Ours>(low, high),
      picoseconds<float, Theirs>(low, high), picoseconds<double, Ours>(low, high),
      picoseconds<double, Theirs>(low, high)};
  add_row(table, name, times);
}

int main() {
  const cudaDeviceProp gpu = open_gpu();
  blocks = gpu.multiProcessorCount * BLOCKS_PER_PROCESSOR;
  check(cudaMalloc(&sums, sizeof(double) * blocks * THREADS));
  /* Raises the clocks. */
  for (int i = 0; i < 20; i++) {
    picoseconds<double, Their_pow>(0, 10);
  }
  ratios table = {};
  open_table("libdevice", gpu.name, "ps");
#define ROW(name, low, high) row<Our_##name, Their_##name>(&table, #name, low, high);
  UNARY(ROW)
  BINARY(ROW)
  ROW(sincos, -10, 10)
  ROW(sincospi, -4, 4)
  close_table(&table);
}
