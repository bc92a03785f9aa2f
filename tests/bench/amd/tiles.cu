/* The inner loop of a tiled product, on wmma or, with BY_HAND, on the chip's builtin. By hand, a
 * wave of 64 is one warp, so it gets the tiles of two. */
#include <cuda_bf16.h>
#include <mma.h>
#include <type_traits>

enum { STRIDE = 144 };

#ifndef BY_HAND
namespace wmma = nvcuda::wmma;
enum { WARPS = 1 };
using Sum = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;
template <class T, class Use, class Layout>
using Factor = wmma::fragment<Use, 16, 16, 16, T, Layout>;

template <class T, bool IsAlongK> struct Tile {
  using Layout = typename std::conditional<IsAlongK, wmma::col_major, wmma::row_major>::type;
  Factor<T, wmma::matrix_a, wmma::row_major> a;
  Factor<T, wmma::matrix_b, Layout> b;
  __device__ Tile(const T *from_a, const T *from_b) {
    wmma::load_matrix_sync(a, from_a, STRIDE);
    wmma::load_matrix_sync(b, from_b, STRIDE);
  }
  __device__ void add(Sum &sum, const Tile &right) const { wmma::mma_sync(sum, a, right.b, sum); }
};
#else
#if defined(__GFX11__)
enum { WARPS = 1, HELD = 16 };
#define HALVES(...) __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(__VA_ARGS__)
#define BFLOATS(...) __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(__VA_ARGS__)
#elif defined(__GFX12__)
enum { WARPS = 1, HELD = 8 };
#define HALVES(...) __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12(__VA_ARGS__)
#define BFLOATS(...) __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(__VA_ARGS__)
#else
enum { WARPS = 2, HELD = 4 };
#define HALVES(...) __builtin_amdgcn_mfma_f32_16x16x16f16(__VA_ARGS__, 0, 0, 0)
#define BFLOATS(...) __builtin_amdgcn_mfma_f32_16x16x16bf16_1k(__VA_ARGS__, 0, 0, 0)
#endif
template <class T, int Count> using Vector = T __attribute__((ext_vector_type(Count)));
struct Sum {
  Vector<float, 8 / WARPS> x;
};

template <class T, bool IsAlongK> struct Tile {
  Vector<short, HELD> a, b;
  __device__ Tile(const T *from_a, const T *from_b) {
    const unsigned line = threadIdx.x % 16;
    const unsigned first = threadIdx.x / 16 * HELD % 16;
    a = *reinterpret_cast<const decltype(a) *>(from_a + line * STRIDE + first);
    b = *reinterpret_cast<const decltype(b) *>(from_b + line * STRIDE + first);
    for (int i = 0; i < HELD && !IsAlongK; i++) {
      b[i] = reinterpret_cast<const short *>(from_b)[(first + i) * STRIDE + line];
    }
  }
  __device__ void add(Sum &sum, const Tile &right) const {
    using Halves = Vector<_Float16, HELD>;
    sum.x = std::is_same<T, __half>::value
        ? HALVES(__builtin_bit_cast(Halves, a), __builtin_bit_cast(Halves, right.b), sum.x)
        : BFLOATS(a, right.b, sum.x);
  }
};
#endif

template <class T, bool IsAlongK> __device__ void product(Sum *out, int n) {
  extern __shared__ __align__(32) char room[];
  const T *a = reinterpret_cast<const T *>(room) + threadIdx.x / 64 * 64 * STRIDE;
  const T *b = a + 128 * STRIDE;
  Sum sums[2 * WARPS][2] = {};
#pragma unroll 1
  for (int k = 0; k < n; k += 16) {
    const auto tile = [&](int i) {
      const int line = 16 * i;
      return Tile<T, IsAlongK>(
          a + line * STRIDE + k, IsAlongK ? b + line * STRIDE + k : b + k * STRIDE + line);
    };
    const Tile<T, IsAlongK> tiles[] = {
        tile(0), tile(1), tile(WARPS == 2 ? 2 : 0), tile(2 * WARPS - 1)};
#pragma unroll
    for (int i = 0; i < 4 * WARPS; i++) {
      tiles[i / 2].add(sums[i / 2][i % 2], tiles[i % 2]);
    }
  }
  __builtin_memcpy(out + threadIdx.x * 8UL, sums, sizeof sums);
}

extern "C" __global__ void halves(Sum *out, int n) {
  product<__half, true>(out, n);
}

extern "C" __global__ void halves_by_rows(Sum *out, int n) {
  product<__half, false>(out, n);
}

extern "C" __global__ void bfloats(Sum *out, int n) {
  product<__nv_bfloat16, true>(out, n);
}
