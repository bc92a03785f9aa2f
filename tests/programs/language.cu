/* C++ in kernels, the classes of the halves, and CUDA's early names. It needs C++20. */
#include <complex>
#include <new>

#include <assert.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "rows.h"

/* nvcc 13.0 compiles std::complex in a kernel, but its results are wrong. */
#ifdef __NVCC__
#include <cuda/std/complex>
using cuda::std::complex;
#else
using std::complex;
#endif

enum { THREADS = 64 };

static __device__ int small(unsigned number) {
  return int(scrambled(own_thread() * 8 + number) % 31) - 15;
}

/* Every way to divide gets these quotients exactly. Adding 0 drops the sign of a zero. */
template <class T> __device__ void put_complex(Rows &rows) {
  const complex<T> left(T(small(0)), T(small(1)));
  const complex<T> right(T(small(2)), T(small(3)));
  const complex<T> divisor(small(4) < 0 ? -4 : 4, small(5) < 0 ? -4 : 4);
  for (const complex<T> z : {left * right, left / divisor, conj(left) - right}) {
    rows.put(z.real() + 0, z.imag() + 0);
  }
}

KERNEL void complex_numbers(unsigned *words) {
  Rows rows(words);
  put_complex<float>(rows);
  put_complex<double>(rows);
}

#ifndef WITHOUT_VIRTUAL_TABLES
struct Shape {
  __device__ virtual int area() const = 0;
};

struct Square : Shape {
  int side;
  __device__ explicit Square(int length) : side(length) {}
  __device__ int area() const override { return side * side; }
};

struct Triangle : Shape {
  int base, height;
  __device__ Triangle(int across, int up) : base(across), height(up) {}
  __device__ int area() const override { return base * height / 2; }
};

KERNEL void abstract_classes(unsigned *words) {
  alignas(Triangle) unsigned char room[sizeof(Triangle)];
  const Shape *shape = small(0) < 0 ? static_cast<Shape *>(new (room) Square(small(1)))
                                    : new (room) Triangle(small(1), small(2));
  Rows(words).put(shape->area());
}
#endif

struct Sums {
  int both, apart;
  __device__ Sums(int a, int b) : both(a + b), apart(a - b) {}
};

KERNEL void placed(unsigned *words) {
  __shared__ int room[THREADS][2];
  const Sums *own = new (room[own_thread()]) Sums(small(0), small(1));
  assert(own->both - own->apart == 2 * small(1));
  __syncthreads();
  Rows(words).put(room[own_thread() ^ 33]);
}

KERNEL void halves(unsigned *words) {
  __shared__ __half cells[THREADS];
  Rows rows(words);
  volatile __half *cell = cells;
  cell[own_thread()] = __float2half(float(scrambled(own_thread())) / 4096);
  __syncthreads();
  __half other;
  other = cell[own_thread() ^ 1];
  const __nv_bfloat16 shorter(other);
  rows.put(other, shorter, __half(shorter), __half2_raw(__half2(other, CUDART_ONE_FP16)));
  rows.put(CUDART_INF_FP16, CUDART_NAN_FP16, CUDART_MIN_DENORM_FP16, CUDART_MAX_NORMAL_FP16,
      CUDART_NEG_ZERO_FP16, CUDART_ZERO_FP16);
  rows.put(CUDART_INF_BF16, CUDART_NAN_BF16, CUDART_MIN_DENORM_BF16, CUDART_MAX_NORMAL_BF16,
      CUDART_NEG_ZERO_BF16, CUDART_ZERO_BF16, CUDART_ONE_BF16);
}

KERNEL void classifiers(unsigned *words) {
  Rows rows(words);
  const float values[] = {0.0F, -0.0F, 1e-40F, -2.5F, 3e38F, INFINITY, -INFINITY, NAN};
  const float x = values[own_thread() % 8];
  __prof_trigger(3);
  rows.put(__finitef(x), __isinff(x), __isnanf(x), __signbitf(x));
  rows.put(__finite(x), __isinf(x), __isnan(x), x == x ? __signbit(x) : 0);
}

KERNEL void early_names(unsigned *words) {
  Rows rows(words);
  const double x = small(0) / 7.0;
  const double y = scrambled(own_thread()) / 1000.0;
  const long long wide = (1LL << 60) + scrambled(own_thread());
  for (const auto mode : {cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf}) {
    rows.put(dadd(x, y, mode), dsub(x, y, mode), dmul(x, y, mode), fma(x, y, x, mode));
    rows.put(double2int(x, mode), double2uint(y, mode), double2ll(x, mode), double2ull(y, mode));
    rows.put(ll2double(-wide, mode), ull2double(wide, mode));
  }
  rows.put(double2int(y), dadd(x, y), int2double(small(1)), uint2double(7), float2double(float(x)));
  const int count = syncthreads_count(x > 0);
  const bool all = syncthreads_and(x > 0);
  rows.put(count, all, syncthreads_or(x > 0));
}

KERNEL void say(unsigned *words) {
  printf("printed %d %s %08x %.2f %llu\n", 1, "text", words[7], 0.5 * words[5], 1ULL << 40);
}

#ifndef KERNELS_ONLY
KERNEL void insist(unsigned *words) {
  assert(words == nullptr);
}

int main() {
  REPORT(complex_numbers, THREADS);
#ifndef WITHOUT_VIRTUAL_TABLES
  REPORT(abstract_classes, THREADS);
#endif
  REPORT(placed, THREADS);
  REPORT(halves, THREADS);
  REPORT(classifiers, THREADS);
  REPORT(early_names, THREADS);
  REPORT(say, 1);
  unsigned word = 0;
  insist<<<1, 1>>>(&word);
  printf("asserted 1 %s\n", cudaGetErrorName(cudaDeviceSynchronize()));
}
#endif
