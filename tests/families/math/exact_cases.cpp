/* What programs count on, beyond the error bounds: results that a type holds, and limits. */
#include <devmint/exact_math.h>
#include <devmint/math.h>

#include "../../kernels/self_check.h"

/* A failure reports the case's number. */
#define EXPECT_AT(number, condition) record(report, __LINE__, condition, (word)(number))

template <class T> constexpr int DIGITS = sizeof(T) == 4 ? 24 : 53;
template <class T> constexpr int MOST_OCTAVES = sizeof(T) == 4 ? 127 : 1023;

template <class T> DEVICE_FUNCTION T two_to(int n) {
  return dvm_ldexp(opaque<T>(1), n);
}

template <class T> DEVICE_FUNCTION void powers_of_two(word *report) {
  for (int n = 2 - MOST_OCTAVES<T> - DIGITS<T>; n <= MOST_OCTAVES<T>; n++) {
    EXPECT_AT(n, dvm_exp2((T)n) == two_to<T>(n));
    EXPECT_AT(n, dvm_log2(two_to<T>(n)) == (T)n);
    EXPECT_AT(n, dvm_pow(opaque<T>(2), (T)n) == two_to<T>(n));
    EXPECT_AT(n, n % 2 || dvm_rsqrt(two_to<T>(n)) == two_to<T>(-n / 2));
  }
}

template <class T> DEVICE_FUNCTION void whole_powers(word *report) {
  for (long long x = -500; x <= 500; x++) {
    long long power = 1;
    for (int n = 0; n < 70 && power <= 1LL << DIGITS<T> && -power <= 1LL << DIGITS<T>; n++) {
      EXPECT_AT(x, dvm_pow((T)x, (T)n) == (T)power);
      EXPECT_AT(x, dvm_powi((T)x, n) == (T)power);
      EXPECT_AT(x, x < 0 || dvm_pow((T)(x * x), (T)n / 2) == (T)power);
      power *= x;
    }
  }
  T power = 1;
  for (int n = 0; n <= (sizeof(T) == 4 ? 10 : 22); n++, power *= 10) {
    EXPECT_AT(n, dvm_log10(opaque(power)) == (T)n);
    EXPECT_AT(n, dvm_pow(opaque<T>(10), (T)n) == power);
    EXPECT_AT(n, sizeof(T) == 4 || dvm_exp10(opaque((T)n)) == power);
  }
}

template <class T> DEVICE_FUNCTION void whole_roots(word *report) {
  for (int n = -255; n <= 255; n++) {
    const T x = opaque((T)n), odd = x / 7;
    EXPECT_AT(n, dvm_cbrt(x * x * x) == x);
    EXPECT_AT(n, dvm_hypot(3 * x, 4 * x) == 5 * dvm_fabs(x));
    EXPECT_AT(n, dvm_hypot(odd, (T)0) == dvm_fabs(odd) && dvm_pow(odd, opaque<T>(1)) == odd);
  }
}

template <class T> DEVICE_FUNCTION void factorials(word *report) {
  T factorial = 1;
  for (int n = 1; n <= (sizeof(T) == 4 ? 13 : 22); factorial *= (T)n++) {
    EXPECT_AT(n, dvm_tgamma(opaque((T)n)) == factorial);
  }
  EXPECT(dvm_lgamma(opaque<T>(1)) == 0 && dvm_lgamma(opaque<T>(2)) == 0);
}

template <class T> DEVICE_FUNCTION void landmarks(word *report) {
  const T zero = opaque<T>(0), one = opaque<T>(1), pi = opaque((T)3.14159265358979323846);
  EXPECT(dvm_exp(zero) == 1 && dvm_cosh(zero) == 1 && dvm_log(one) == 0);
  for (int n = 0; n < 200; n++) {
    const T tiny = two_to<T>(-DIGITS<T> / 2 - 2) * (T)n / 200;
    EXPECT_AT(n, dvm_cos(tiny) == 1 && dvm_sin(tiny) == tiny);
  }
  EXPECT(dvm_cos(pi) == -1 && dvm_cos(2 * pi) == 1);
  EXPECT(dvm_sin(pi / 2) == 1);
  EXPECT(dvm_sinpi(one / 2) == 1 && dvm_cospi(zero) == 1 && dvm_cospi(one) == -1);
  EXPECT(4 * dvm_atan(one) == pi);
  EXPECT(4 * dvm_atan2(one, one) == pi && dvm_atan2(zero, -one) == pi);
  EXPECT(dvm_acos(-one) == pi && 2 * dvm_acos(zero) == pi && 2 * dvm_asin(one) == pi);
  EXPECT(dvm_erfc(zero) == 1 && dvm_erfcx(zero) == 1 && dvm_normcdf(zero) == one / 2);
  EXPECT(dvm_j0(zero) == 1 && dvm_cyl_bessel_i0(zero) == 1);
}

/* Beyond these, acos(cos(x)) or sqrt(1 - s s) would be a NaN. */
template <class T> DEVICE_FUNCTION void limits(word *report) {
  const T step = two_to<T>(-DIGITS<T> / 2 - 10) * (T)1.37;
  for (int n = -4000; n <= 4000; n++) {
    const T small = step * (T)n, large = 2 + (T)(n + 4000) / 200;
    EXPECT_AT(n, dvm_cos(small) <= 1 && dvm_sin((T)1.57079632679489661923 + small) <= 1);
    EXPECT_AT(n, dvm_cospi(small) <= 1 && dvm_sinpi((T)0.5 + small) <= 1);
    EXPECT_AT(n, dvm_cosh(small) >= 1 && dvm_tanh(large) <= 1 && dvm_erf(large) <= 1);
  }
}

#define IN_BOTH_TYPES(check) \
  check<float>(report); \
  check<double>(report)

KERNEL void exact_cases(word *report) {
  IN_BOTH_TYPES(powers_of_two);
  IN_BOTH_TYPES(whole_powers);
  IN_BOTH_TYPES(whole_roots);
  IN_BOTH_TYPES(factorials);
  IN_BOTH_TYPES(landmarks);
  IN_BOTH_TYPES(limits);
}
