// A class that derives from __half_raw, as Eigen's half does, passes for a __half.
#include <cuda_fp16.h>
struct wrapped : __half_raw {};
__global__ void k(float *out, wrapped a, wrapped b) {
  *out = __half2float(__hmul(a, b));
}
