/* For the programs that use CUDA's runtime. */
#ifndef EXAMPLES_CUDA_CHECK_H
#define EXAMPLES_CUDA_CHECK_H

#include "launch.h"
#include "support.h"

inline void check_status(cudaError_t status, const char *call) {
  if (status == cudaErrorNoDevice || status == cudaErrorInsufficientDriver) {
    fail(LAUNCH_NO_DEVICE, "no NVIDIA GPU");
  }
  if (status != cudaSuccess) {
    fail(1, "%s: %s", call, cudaGetErrorString(status));
  }
}

#define CHECK(call) check_status(call, #call)

#endif
