/* What the CUDA programs share. */
#ifndef TESTS_PORTABLE_GPU_H
#define TESTS_PORTABLE_GPU_H

#include "../../../examples/launch/launch.h"

#include <cstdio>
#include <cstdlib>

static void check(cudaError_t status) {
  if (status != cudaSuccess) {
    std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
    std::exit(1);
  }
}

static cudaDeviceProp open_gpu() {
  cudaDeviceProp properties;
  if (cudaGetDeviceProperties(&properties, 0) != cudaSuccess) {
    std::fprintf(stderr, "no NVIDIA GPU\n");
    std::exit(LAUNCH_NO_DEVICE);
  }
  return properties;
}

#endif
