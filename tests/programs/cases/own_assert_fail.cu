// A library may declare glibc's assertion handler itself, for both sides where it sees no clang
// CUDA.
#if defined(__CUDA_ARCH__) && !defined(__CUDA__)
#define BOTH_SIDES __host__ __device__
#else
#define BOTH_SIDES
#endif
extern "C" BOTH_SIDES void __assert_fail(
    const char *, const char *, unsigned, const char *) noexcept __attribute__((__noreturn__));
#include <cassert>

void on_host(int n) {
  assert(n > 0);
}
__global__ void k(unsigned *out) {
  assert(out[1]);
  if (*out > 9) {
    __assert_fail("*out <= 9", __FILE__, __LINE__, __func__);
  }
}
