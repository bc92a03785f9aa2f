/* An ordinary CUDA program: the histogram of a million cubes. */
#include <cuda_runtime.h>

#include <cstdio>
#include <vector>

#include "../launch/cuda_check.h"
#include "kernel.cuh"

__device__ Histogram on_device;

int main() {
  std::vector<float> values(1 << 20);
  for (size_t i = 0; i < values.size(); i++) {
    const double x = double(i * 7919 % values.size()) / (1 << 19) - 1;
    values[i] = float(x * x * x);
  }
  const size_t bytes = values.size() * sizeof(float);
  float *copy = nullptr;
  CHECK(cudaMalloc(&copy, bytes));
  CHECK(cudaMemcpy(copy, values.data(), bytes, cudaMemcpyHostToDevice));

  Histogram histogram = {{}, -1};
  void *address = nullptr;
  CHECK(cudaMemcpyToSymbol(on_device, &histogram, sizeof histogram));
  CHECK(cudaGetSymbolAddress(&address, on_device));
  count_values<<<64, MOST_THREADS>>>(
      copy, unsigned(values.size()), static_cast<Histogram *>(address));
  CHECK(cudaGetLastError());
  CHECK(cudaMemcpyFromSymbol(&histogram, on_device, sizeof histogram));
  CHECK(cudaFree(copy));

  for (const unsigned count : histogram.counts) {
    std::printf("%u ", count);
  }
  std::printf("\nlargest: %.9g\n", histogram.largest);
}
