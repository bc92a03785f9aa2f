/* An ordinary CUDA program: the softmax of 4,096 rows of 512 halves. */
#include <cuda_fp16.h>
#include <cuda_runtime.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "../launch/cuda_check.h"
#include "kernel.cuh"

enum { ROWS = 4096, COLUMNS = 512, WARP = 32 };

int main() {
  __half *values = nullptr;
  CHECK(cudaMallocManaged(&values, sizeof(__half) * ROWS * COLUMNS));
  for (unsigned i = 0; i < ROWS * COLUMNS; i++) {
    values[i] = __float2half(float(i * 7919 % 1021) / 128 - 4);
  }
  softmax<<<ROWS, WARP>>>(reinterpret_cast<__half2 *>(values), COLUMNS / 2);
  CHECK(cudaGetLastError());
  CHECK(cudaDeviceSynchronize());

  unsigned long long digest = 0;
  double worst = 0;
  for (int row = 0; row < ROWS; row++) {
    double sum = 0;
    for (int i = row * COLUMNS; i < (row + 1) * COLUMNS; i++) {
      digest = digest * 1000003 + __half_raw(values[i]).x;
      sum += __half2float(values[i]);
    }
    worst = std::max(worst, std::fabs(sum - 1));
  }
  CHECK(cudaFree(values));
  std::printf("digest %016llx; each row sums to 1 within %.1e\n", digest, worst);
  return worst < 1e-3 ? 0 : 1;
}
