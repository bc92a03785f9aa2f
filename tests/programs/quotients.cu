/* Each word counts the quotients of std::complex that are exact and did not come out so. */
#include <complex>
#include <limits>

template <class T> __device__ unsigned inexact(T above, T below) {
  const int c = int(threadIdx.x % 8) - 3;
  const int d = int(threadIdx.x / 8) + 1;
  const std::complex<T> w(static_cast<T>(c), static_cast<T>(d));
  unsigned count = 0;
  for (int a = -9; a <= 9; a++) {
    for (int b = 0; b <= 9; b++) {
      const std::complex<T> z(static_cast<T>(a), static_cast<T>(b));
      count += z * w * above / (w * below) != z * (above / below);
    }
  }
  return count;
}

template <class T> __device__ unsigned inexact_at_any_size() {
  /* Powers of two, the first of which leaves room for the products above. */
  const T huge = 1 / std::numeric_limits<T>::min() / 32;
  const T tiny = std::numeric_limits<T>::min();
  return inexact<T>(1, 1) + inexact(huge, huge) + inexact(tiny, tiny) + inexact<T>(huge, 4) +
      inexact<T>(1, huge);
}

extern "C" __global__ void quotients(unsigned *words) {
  words[threadIdx.x] = inexact_at_any_size<float>() + inexact_at_any_size<double>();
}
