/* Matrix products. The factors are square, and lie one after the other. */
#include "kernel.cuh"

#include <mma.h>

KERNEL(shared_product, 4096, 256) (PLAIN) {
  __shared__ float a[16][16];
  __shared__ float b[16][16];
  const int x = threadIdx.x % 16;
  const int y = threadIdx.x / 16;
  const int row = blockIdx.x / (n / 16) * 16 + y;
  const int column = blockIdx.x % (n / 16) * 16 + x;
  float sum = 0;
  for (int first = 0; first < n; first += 16) {
    a[y][x] = in[row * n + first + x];
    b[y][x] = in[(n + first + y) * n + column];
    __syncthreads();
    for (int k = 0; k < 16; k++) {
      sum += a[y][k] * b[k][x];
    }
    __syncthreads();
  }
  out[row * n + column] = sum;
}

/* Each of 256 threads keeps a square of `Side` sums. No loop has a pragma. */
template <int Side, int Depth>
__device__ void register_tiled(const float *in, float *out, int size) {
  constexpr int TILE = 16 * Side;
  __shared__ float a[Depth][TILE];
  __shared__ float b[Depth][TILE];
  const int top = blockIdx.x / (size / TILE) * TILE;
  const int left = blockIdx.x % (size / TILE) * TILE;
  const int x = threadIdx.x % 16 * Side;
  const int y = threadIdx.x / 16 * Side;
  float sums[Side][Side] = {};
  for (int first = 0; first < size; first += Depth) {
    for (int i = threadIdx.x; i < Depth * TILE; i += 256) {
      a[i % Depth][i / Depth] = in[(top + i / Depth) * size + first + i % Depth];
      b[i / TILE][i % TILE] = in[(size + first + i / TILE) * size + left + i % TILE];
    }
    __syncthreads();
    for (int k = 0; k < Depth; k++) {
      for (int i = 0; i < Side; i++) {
        for (int j = 0; j < Side; j++) {
          sums[i][j] += a[k][y + i] * b[k][x + j];
        }
      }
    }
    __syncthreads();
  }
  for (int i = 0; i < Side; i++) {
    for (int j = 0; j < Side; j++) {
      float &cell = out[(top + y + i) * size + left + x + j];
      cell = 0.5F * cell + sums[i][j];
    }
  }
}

KERNEL(product_4x4, 1024, 256) (RESTRICTED) {
  register_tiled<4, 16>(in, out, 2 * n);
}

KERNEL(product_8x8, 256, 256) (PLAIN) {
  register_tiled<8, 8>(in, out, 2 * n);
}

KERNEL(wmma_product, 1024, 128) (RESTRICTED) {
  namespace wmma = nvcuda::wmma;
  __shared__ __align__(32) __half a[32][32];
  __shared__ __align__(32) __half b[32][32];
  const int top = blockIdx.x / (n / 32) * 32;
  const int left = blockIdx.x % (n / 32) * 32;
  const int row = threadIdx.x / 64 * 16;
  const int column = threadIdx.x / 32 % 2 * 16;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums;
  wmma::fill_fragment(sums, 0.0F);
  for (int first = 0; first < n; first += 32) {
#pragma unroll
    for (int y = 0; y < 32; y += 4) {
      const int i = y + threadIdx.x / 32;
      const int j = threadIdx.x % 32;
      a[i][j] = __float2half(in[(top + i) * n + first + j]);
      b[i][j] = __float2half(in[(n + first + i) * n + left + j]);
    }
    __syncthreads();
    for (int k = 0; k < 32; k += 16) {
      wmma::fragment<wmma::matrix_a, 16, 16, 16, __half, wmma::row_major> from_a;
      wmma::fragment<wmma::matrix_b, 16, 16, 16, __half, wmma::row_major> from_b;
      wmma::load_matrix_sync(from_a, &a[row][k], 32);
      wmma::load_matrix_sync(from_b, &b[k][column], 32);
      wmma::mma_sync(sums, from_a, from_b, sums);
    }
    __syncthreads();
  }
  wmma::store_matrix_sync(&out[(top + row) * n + left + column], sums, n, wmma::mem_row_major);
}

KERNEL(byte_product, 4096, 256) (RESTRICTED) {
  const int *words = reinterpret_cast<const int *>(in);
  const int row = thread_in_grid() / n;
  const int column = thread_in_grid() % n;
  int sum = 0;
  for (int k = 0; k < n / 4; k++) {
    sum = __dp4a(words[row * n + k], words[(n + k) * n + column], sum);
  }
  out[thread_in_grid()] = static_cast<float>(sum);
}
