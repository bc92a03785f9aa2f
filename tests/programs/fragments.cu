/* Every shape and type of nvcuda::wmma. The values are small integers, so that every sum is exact,
 * and each lane reports its fragments as well as the stored product. */
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

#include "rows.h"

using namespace nvcuda;
using wmma::col_major;
using wmma::row_major;

enum { WARPS = 2, STRIDE = 48, ROOM = 32 * STRIDE };

/* A matrix of each warp's own. All that a kernel needs at one time lie in the same memory. */
static __device__ void *own_room() {
  static __shared__ __align__(32) double room[WARPS][ROOM];
  return room[threadIdx.x / 32];
}

template <class T> __device__ T *matrix() {
  return static_cast<T *>(own_room());
}

template <class T>
__device__ __attribute__((noinline)) const T *filled(unsigned seed, int least, int most) {
  T *const to = matrix<T>();
  __syncthreads();
  for (unsigned i = threadIdx.x % 32; i < ROOM; i += 32) {
    to[i] = T(least + int(scrambled(i + (seed + threadIdx.x / 32) * ROOM) % (most - least + 1)));
  }
  __syncthreads();
  return to;
}

/* Where lanes hold other elements than NVIDIA's do, this makes a row of zeros. */
template <class... T> __device__ void put_lanes(Rows &rows, const T &...fragments) {
#if DVM_FEATURE_AMD_MATRIX
  rows.put_word(0 * sizeof...(fragments));
#else
  rows.put(fragments.x...);
#endif
}

template <class T> struct Range {
  enum { LEAST = -4, MOST = 5 };
};
template <> struct Range<signed char> {
  enum { LEAST = -128, MOST = 127 };
};
template <> struct Range<unsigned char> {
  enum { LEAST = 0, MOST = 255 };
};

template <class Fragment, class... Layout>
__device__ void load(Fragment &fragment, unsigned seed, Layout... layout) {
  using T = typename Fragment::storage_element_type;
  wmma::load_matrix_sync(
      fragment, filled<T>(seed, Range<T>::LEAST, Range<T>::MOST), STRIDE, layout...);
}

template <class T> __device__ __attribute__((noinline)) unsigned stored_digest() {
  __syncthreads();
  unsigned digest = 0;
  for (unsigned i = threadIdx.x % 32; i < ROOM; i += 32) {
    digest = digest * 31 + unsigned(int(matrix<T>()[i]));
  }
  return digest;
}

template <class Fragment>
__device__ unsigned digest_of(const Fragment &sum, wmma::layout_t layout = wmma::mem_row_major) {
  using T = typename Fragment::element_type;
  filled<T>(7, 0, 9);
  wmma::store_matrix_sync(matrix<T>(), sum, STRIDE, layout);
  return stored_digest<T>();
}

template <int M, int N, int K, class T, class C, class D, class LayoutA, class LayoutB>
__device__ void put_product(Rows &rows, wmma::layout_t layout) {
  wmma::fragment<wmma::matrix_a, M, N, K, T, LayoutA> a;
  wmma::fragment<wmma::matrix_b, M, N, K, T, LayoutB> b;
  wmma::fragment<wmma::accumulator, M, N, K, C> c;
  wmma::fragment<wmma::accumulator, M, N, K, D> d;
  load(a, 1);
  load(b, 3);
  load(c, 5, layout);
  wmma::mma_sync(d, a, b, c);
  rows.put(digest_of(d, layout), int(a.num_elements), int(b.num_elements), int(d.num_elements));
  put_lanes(rows, a);
  put_lanes(rows, b);
  put_lanes(rows, c, d);
}

template <int M, int N, int K, class T, class C> __device__ void put_both_ways(Rows &rows) {
  put_product<M, N, K, T, C, C, row_major, col_major>(rows, wmma::mem_row_major);
  put_product<M, N, K, T, C, C, col_major, row_major>(rows, wmma::mem_col_major);
}

template <int M, int N> __device__ void put_halves(Rows &rows) {
  put_product<M, N, 16, half, float, float, row_major, col_major>(rows, wmma::mem_row_major);
  put_product<M, N, 16, half, half, half, col_major, row_major>(rows, wmma::mem_col_major);
  put_product<M, N, 16, half, half, float, row_major, row_major>(rows, wmma::mem_col_major);
  put_product<M, N, 16, half, float, half, col_major, col_major>(rows, wmma::mem_row_major);
}

template <int M, int N, class T> __device__ void put_saturated(Rows &rows) {
  wmma::fragment<wmma::matrix_a, M, N, 16, T, row_major> a;
  wmma::fragment<wmma::matrix_b, M, N, 16, T, col_major> b;
  wmma::fragment<wmma::accumulator, M, N, 16, int> sum;
  wmma::fragment<wmma::accumulator, M, N, 16, int> wrapped;
  load(a, 1);
  load(b, 3);
  wmma::fill_fragment(sum, threadIdx.x < 32 ? 0x7fffff00 : -0x7fffff00);
  wmma::mma_sync(wrapped, a, b, sum, false);
  wmma::mma_sync(sum, a, b, sum, true);
  rows.put(digest_of(sum), digest_of(wrapped));
  put_lanes(rows, sum, wrapped);
}

template <int M, int N> __device__ void put_bytes(Rows &rows) {
  put_product<M, N, 16, signed char, int, int, row_major, col_major>(rows, wmma::mem_row_major);
  put_product<M, N, 16, unsigned char, int, int, col_major, row_major>(rows, wmma::mem_col_major);
  put_saturated<M, N, signed char>(rows);
  put_saturated<M, N, unsigned char>(rows);
}

KERNEL void halves(unsigned *words) {
  Rows rows(words);
  put_halves<16, 16>(rows);
  put_halves<32, 8>(rows);
  put_halves<8, 32>(rows);
}

KERNEL void bytes(unsigned *words) {
  Rows rows(words);
  put_bytes<16, 16>(rows);
  put_bytes<32, 8>(rows);
  put_bytes<8, 32>(rows);
}

KERNEL void bfloats(unsigned *words) {
  Rows rows(words);
  put_both_ways<16, 16, 16, __nv_bfloat16, float>(rows);
  put_both_ways<32, 8, 16, __nv_bfloat16, float>(rows);
  put_both_ways<8, 32, 16, __nv_bfloat16, float>(rows);
}

KERNEL void tensor_floats(unsigned *words) {
  Rows rows(words);
  put_both_ways<16, 16, 8, wmma::precision::tf32, float>(rows);
  /* Ties, the largest floats and infinities are among these. */
  const unsigned bits = scrambled(threadIdx.x) << 7;
  const unsigned ends[] = {
      bits >> 1, (bits >> 1 & ~0x1fffU) | 0x1000, 0xff7fff00U, 0x7f800000U, 0x1800U};
  for (const unsigned each : ends) {
    rows.put(wmma::__float_to_tf32(__uint_as_float(each)));
  }
  /* What is not rounded is cut off. */
  wmma::fragment<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 8, wmma::precision::tf32, row_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 8, float> sum;
  wmma::fill_fragment(a, 1.99999F);
  wmma::fill_fragment(b, 3.0F);
  wmma::fill_fragment(sum, 0.0F);
  wmma::mma_sync(sum, a, b, sum);
  rows.put(sum.x);
}

KERNEL void doubles(unsigned *words) {
  Rows rows(words);
  put_both_ways<8, 8, 4, double, double>(rows);
  /* These sums are not exact, so they show the order of the roundings. */
  wmma::fragment<wmma::matrix_a, 8, 8, 4, double, row_major> a;
  wmma::fragment<wmma::matrix_b, 8, 8, 4, double, row_major> b;
  wmma::fragment<wmma::accumulator, 8, 8, 4, double> sum;
  a.x[0] = scrambled(threadIdx.x) / 7.0;
  b.x[0] = scrambled(threadIdx.x + 64) / -3.0;
  wmma::fill_fragment(sum, 1e14 / 3);
  wmma::mma_sync(sum, a, b, sum);
  rows.put(sum.x);
}

/* A factor of 8 lines, each 32 bytes after the last. */
template <class Fragment> __device__ void load_packed(Fragment &fragment, unsigned seed) {
  __shared__ __align__(32) unsigned cells[WARPS][64];
  unsigned *own = cells[threadIdx.x / 32];
  __syncthreads();
  for (unsigned i = threadIdx.x % 32; i < 64; i += 32) {
    own[i] = scrambled(seed + threadIdx.x + 64 * i) * 129;
  }
  __syncthreads();
  wmma::load_matrix_sync(fragment, own, 8 * Fragment::num_elements);
}

/* Stores sums by columns, and loads them again by rows. */
template <class Fragment> __device__ void put_transposed(Fragment &sum, Rows &rows) {
  __shared__ __align__(32) int stored[WARPS][64];
  int *own = stored[threadIdx.x / 32];
  __syncthreads();
  wmma::store_matrix_sync(own, sum, 8, wmma::mem_col_major);
  __syncthreads();
  wmma::load_matrix_sync(sum, own, 8, wmma::mem_row_major);
  rows.put(own[threadIdx.x % 32], own[threadIdx.x % 32 + 32], digest_of(sum));
  put_lanes(rows, sum);
}

template <class T> __device__ void put_nibbles(Rows &rows) {
  wmma::fragment<wmma::matrix_a, 8, 8, 32, T, row_major> a;
  wmma::fragment<wmma::matrix_b, 8, 8, 32, T, col_major> b;
  wmma::fragment<wmma::accumulator, 8, 8, 32, int> sum;
  wmma::fragment<wmma::accumulator, 8, 8, 32, int> wrapped;
  load_packed(a, 1);
  load_packed(b, 2);
  wmma::fill_fragment(sum, threadIdx.x < 32 ? 0x7fffffe0 : -0x7fffffe0);
  wmma::mma_sync(wrapped, a, b, sum);
  wmma::mma_sync(sum, a, b, sum, true);
  rows.put(digest_of(sum), a.num_elements + 0, a.num_storage_elements + 0);
  put_lanes(rows, a, b, sum, wrapped);
  wmma::fill_fragment(a, 5);
  rows.put(a.x);
  put_transposed(wrapped, rows);
}

KERNEL void nibbles_and_bits(unsigned *words) {
  namespace experimental = wmma::experimental;
  Rows rows(words);
  put_nibbles<experimental::precision::s4>(rows);
  put_nibbles<experimental::precision::u4>(rows);
  wmma::fragment<wmma::matrix_a, 8, 8, 128, experimental::precision::b1, row_major> a;
  wmma::fragment<wmma::matrix_b, 8, 8, 128, experimental::precision::b1, col_major> b;
  wmma::fragment<wmma::accumulator, 8, 8, 128, int> sum;
  load_packed(a, 3);
  load_packed(b, 4);
  wmma::fill_fragment(sum, 7);
  wmma::bmma_sync(sum, a, b, sum);
  rows.put(sum.x);
  wmma::bmma_sync(sum, a, b, sum, experimental::bmmaBitOpAND);
  put_transposed(sum, rows);
}

/* Each warp of a pair makes its own number of products, and scales a factor and its sums. */
template <int M, int N, int K, class T, class Sum> __device__ void put_parted(Rows &rows) {
  wmma::fragment<wmma::matrix_a, M, N, K, T, row_major> a;
  wmma::fragment<wmma::matrix_b, M, N, K, T, row_major> b;
  wmma::fragment<wmma::accumulator, M, N, K, Sum> sum;
  using Element = typename decltype(a)::storage_element_type;
  load(a, 1);
  load(b, 3);
  load(sum, 5, wmma::mem_row_major);
  for (int i = 0; i < a.num_elements; i++) {
    const int halved = int(a.x[i]) / 2;
    a.x[i] = Element(halved);
  }
  for (unsigned round = 0; round < blockDim.x / 32 + threadIdx.x / 32; round++) {
    wmma::mma_sync(sum, a, b, sum);
  }
  for (int i = 0; i < sum.num_elements; i++) {
    sum.x[i] *= 3;
  }
  rows.put(digest_of(sum));
}

KERNEL void parted(unsigned *words) {
  Rows rows(words);
  put_parted<16, 16, 16, half, float>(rows);
  put_parted<8, 32, 16, half, float>(rows);
  put_parted<16, 16, 16, __nv_bfloat16, float>(rows);
  put_parted<32, 8, 16, __nv_bfloat16, float>(rows);
  put_parted<16, 16, 16, signed char, int>(rows);
  put_parted<32, 8, 16, signed char, int>(rows);
  put_parted<16, 16, 8, wmma::precision::tf32, float>(rows);
}

/* One warp's infinities must not reach the other's sums, which are then narrowed one by one. */
KERNEL void apart(unsigned *words) {
  Rows rows(words);
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
  wmma::fragment<wmma::accumulator, 16, 16, 16, half> narrow;
  load(a, 1);
  load(b, 3);
  if (threadIdx.x >= 32) {
    wmma::fill_fragment(a, __ushort_as_half(0x7c00));
    wmma::fill_fragment(b, __ushort_as_half(0x7c00));
  }
  wmma::fill_fragment(sum, 1.0F);
  wmma::mma_sync(sum, a, b, sum);
  for (int i = 0; i < sum.num_elements; i++) {
    narrow.x[i] = __float2half(sum.x[i] > 1000 ? 1000 : sum.x[i]);
  }
  rows.put(digest_of(narrow));
}

/* A subnormal times a large factor, from either side, and then a subnormal sum that gains nothing.
 */
template <int M, int N, class T> __device__ void put_subnormals(Rows &rows, float tiny) {
  wmma::fragment<wmma::matrix_a, M, N, 16, T, row_major> a;
  wmma::fragment<wmma::matrix_b, M, N, 16, T, col_major> b;
  wmma::fragment<wmma::accumulator, M, N, 16, float> sum;
  const float cases[][3] = {{3 * tiny, 4096, 0}, {-4096, 5 * tiny, 0}, {0, 1, ldexpf(1, -140)}};
  for (const auto &each : cases) {
    wmma::fill_fragment(a, T(each[0]));
    wmma::fill_fragment(b, T(each[1]));
    wmma::fill_fragment(sum, each[2]);
    wmma::mma_sync(sum, a, b, sum);
    rows.put(sum.x);
  }
}

KERNEL void subnormals(unsigned *words) {
  Rows rows(words);
  put_subnormals<16, 16, half>(rows, ldexpf(1, -24));
  put_subnormals<32, 8, half>(rows, ldexpf(1, -24));
  put_subnormals<16, 16, __nv_bfloat16>(rows, ldexpf(1, -133));
  put_subnormals<8, 32, __nv_bfloat16>(rows, ldexpf(1, -133));
}

KERNEL void one_warp(unsigned *words) {
  Rows rows(words);
  put_parted<16, 16, 16, half, float>(rows);
}

#ifndef KERNELS_ONLY
int main() {
  REPORT(halves, 32 * WARPS);
  REPORT(bytes, 32 * WARPS);
  REPORT(bfloats, 32 * WARPS);
  REPORT(tensor_floats, 32 * WARPS);
  REPORT(doubles, 32 * WARPS);
  REPORT(nibbles_and_bits, 32 * WARPS);
  REPORT(parted, 32 * WARPS);
  REPORT(apart, 32 * WARPS);
  REPORT(subnormals, 32 * WARPS);
  REPORT(one_warp, 32);
}
#endif
