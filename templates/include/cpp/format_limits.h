/* For the classes in format/: std::numeric_limits, from the fields of a row. */
/* Part of devmint. SPDX-License-Identifier: MIT */
#ifndef DEVMINT_CPP_FORMAT_LIMITS_H
#define DEVMINT_CPP_FORMAT_LIMITS_H

#include <limits>

#include "../types.h"

#define DVM_LIMIT(name) static constexpr DVM_HOST_DEVICE T(name)() noexcept

/* What is not named here is as for int. */
template <class T, class Raw, int Bits, int HasSign>
struct dvm_impl_integer_limits : std::numeric_limits<int> {
  static constexpr bool is_signed = HasSign != 0, is_modulo = true, traps = false;
  static constexpr int digits = Bits - HasSign, digits10 = digits * 30103 / 100000;
  DVM_LIMIT(min) { return with_code(HasSign << (Bits - 1)); }
  DVM_LIMIT(lowest) { return (min)(); }
  DVM_LIMIT(max) { return with_code((1 << digits) - 1); }
  DVM_LIMIT(epsilon) { return with_code(0); }
  DVM_LIMIT(round_error) { return with_code(0); }
  DVM_LIMIT(infinity) { return with_code(0); }
  DVM_LIMIT(quiet_NaN) { return with_code(0); }
  DVM_LIMIT(signaling_NaN) { return with_code(0); }
  DVM_LIMIT(denorm_min) { return with_code(0); }

private:
  static constexpr DVM_HOST_DEVICE T with_code(int code) {
    return Raw{static_cast<decltype(Raw::bits)>(code)};
  }
};

/* The greatest n for which 10^n is at most significand * 2^exponent. */
constexpr DVM_HOST_DEVICE int dvm_impl_decimal_exponent(double significand, int exponent) {
  double value = significand;
  for (int step = 0; step < (exponent < 0 ? -exponent : exponent); step++) {
    value *= exponent < 0 ? 0.5 : 2;
  }
  int n = 0;
  for (double power = 10; power <= value; power *= 10) { /* NOLINT(*-flp30-c,*FloatLoopCounter) */
    n++;
  }
  for (; value < 1; n--) {
    value *= 10;
  }
  return n;
}

/* What is not named here is as for float. A code is a value's fields, without padding. */
template <class T, class Raw, int Fraction, int Padding, int Bias, int HasSubnormals, int SignBit,
    int Largest, int HasInfinities, int HasNan, int Nan>
struct dvm_impl_float_limits : std::numeric_limits<float> {
  static constexpr bool is_signed = SignBit != 0, is_iec559 = false;
  static constexpr bool has_infinity = HasInfinities != 0, has_quiet_NaN = HasNan != 0;
  static constexpr bool has_signaling_NaN = false;
#if __cplusplus < 202302L
  static constexpr std::float_denorm_style has_denorm =
      HasSubnormals != 0 ? std::denorm_present : std::denorm_absent;
#endif
  static constexpr int digits = Fraction + 1, digits10 = Fraction * 30103 / 100000;
  static constexpr int max_digits10 = 2 + digits * 30103 / 100000;
  static constexpr int min_exponent = HasSubnormals - Bias + 1;
  static constexpr int max_exponent = (Largest >> Fraction) - Bias + 1;
  static constexpr int min_exponent10 = -dvm_impl_decimal_exponent(1, 1 - min_exponent);
  static constexpr int max_exponent10 =
      dvm_impl_decimal_exponent((1 << Fraction) + Largest % (1 << Fraction), max_exponent - digits);
  DVM_LIMIT(min) { return with_code(HasSubnormals << Fraction); }
  DVM_LIMIT(lowest) { return with_code(is_signed ? SignBit + Largest : 0); }
  DVM_LIMIT(max) { return with_code(Largest); }
  DVM_LIMIT(epsilon) { return power_of_two(-Fraction); }
  DVM_LIMIT(round_error) { return power_of_two(-1); }
  DVM_LIMIT(infinity) { return with_code(HasInfinities * (Largest + 1)); }
  DVM_LIMIT(quiet_NaN) { return with_code(HasNan * Nan); }
  DVM_LIMIT(signaling_NaN) { return quiet_NaN(); }
  DVM_LIMIT(denorm_min) { return with_code(HasSubnormals); }

private:
  static constexpr DVM_HOST_DEVICE T with_code(int code) {
    return Raw{static_cast<decltype(Raw::bits)>(static_cast<unsigned>(code) << Padding)};
  }
  /* Or the nearest value above zero that the format has. */
  static constexpr DVM_HOST_DEVICE T power_of_two(int exponent) {
    const int field = exponent + Bias;
    if (field >= HasSubnormals) {
      return with_code(field << Fraction < Largest ? field << Fraction : Largest);
    }
    return with_code(
        Fraction + field > 0 ? HasSubnormals << (Fraction + field - 1) : HasSubnormals);
  }
};

#undef DVM_LIMIT

#endif
