// The inverse functions of std::complex need nothing of the host's C library.
#include <complex>
template <class T> __device__ void invert(std::complex<T> *z) {
  z[0] = std::asin(z[0]) + std::acos(z[1]) + std::atan(z[2]);
  z[1] = std::asinh(z[3]) + std::acosh(z[4]) + std::atanh(z[5]) + std::proj(z[6]);
}
__global__ void k(std::complex<float> *narrow, std::complex<double> *wide) {
  invert(narrow);
  invert(wide);
}
