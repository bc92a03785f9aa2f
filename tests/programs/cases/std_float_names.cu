/* Host code finds the C library's float functions in std, as under clang's own headers. */
#include <cmath>

float on_the_host(float x) {
  return std::floorf(x);
}

__host__ __device__ float rounded(float x) {
  return std::ceilf(x) + std::sqrtf(x);
}

__global__ void k(float *p) {
  *p = rounded(*p);
}
