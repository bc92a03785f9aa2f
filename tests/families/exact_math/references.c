/* The math functions whose results are defined exactly. */
#include "../../checker/reference.h"

#include <limits.h>
#include <math.h>

#define TEST(name, condition) \
  GENERAL(name) { \
    mpfr_srcptr x = call->argument[0]; \
    __attribute__((unused)) mpfr_srcptr y = call->argument[1]; \
    return mpfr_set_si(result, (condition) != 0, MPFR_RNDZ); \
  }

static bool is_normal(const struct operands *call) {
  const long least = 3 - (1L << (call->type->exponent_bits - 1));
  return mpfr_regular_p(call->argument[0]) && mpfr_get_exp(call->argument[0]) >= least;
}

TEST(is_a_nan, mpfr_nan_p(x))
TEST(is_infinite, mpfr_inf_p(x))
TEST(is_finite, mpfr_number_p(x))
TEST(is_a_normal, mpfr_regular_p(x) && is_normal(call))
TEST(has_sign, mpfr_signbit(x))
TEST(is_greater, mpfr_greater_p(x, y))
TEST(is_at_least, mpfr_greaterequal_p(x, y))
TEST(is_less, mpfr_less_p(x, y))
TEST(is_at_most, mpfr_lessequal_p(x, y))
TEST(is_apart, mpfr_lessgreater_p(x, y))
TEST(is_unordered, mpfr_unordered_p(x, y))

GENERAL(classify) {
  static const int in_glibc[] = {FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO};
  mpfr_srcptr x = call->argument[0];
  const int place = mpfr_number_p(x) ? (mpfr_zero_p(x) ? 4 : 3 - is_normal(call)) : !mpfr_nan_p(x);
  return call->count == 1 ? mpfr_set_si(result, in_glibc[place], MPFR_RNDZ)
                          : mpfr_set(result, call->argument[1 + place], MPFR_RNDZ);
}

GENERAL(quiet_nan) {
  mpfr_set_nan(result);
  return 0;
}

UNARY(fraction_of) {
  mpfr_exp_t exponent = 0;
  return mpfr_frexp(&exponent, result, x, mode);
}

UNARY(exponent_of) {
  return mpfr_set_si(result, mpfr_regular_p(x) ? mpfr_get_exp(x) : 0, mode);
}

UNARY(float_logb) {
  if (mpfr_zero_p(x)) {
    return mpfr_log2(result, x, mode);
  }
  return mpfr_regular_p(x) ? mpfr_set_si(result, mpfr_get_exp(x) - 1, mode)
                           : mpfr_abs(result, x, mode);
}

UNARY(int_logb) {
  return mpfr_nan_p(x) ? mpfr_set_si(result, INT_MIN, mode) : float_logb(result, x, mode);
}

BINARY(quotient_bits) {
  long quotient = 0;
  mpfr_remquo(result, &quotient, x, y, mode);
  return mpfr_set_si(result, mpfr_nan_p(result) ? 0 : quotient % 8, mode);
}

/* A step too small for the type, rounded away from x. */
GENERAL(next_after) {
  mpfr_srcptr x = call->argument[0];
  mpfr_srcptr y = call->argument[1];
  if (!mpfr_lessgreater_p(x, y)) {
    return mpfr_set(result, mpfr_nan_p(x) ? x : y, MPFR_RNDZ);
  }
  mpfr_set(result, x, MPFR_RNDZ);
  mpfr_nexttoward(result, y);
  decode(result, call->type, encode(call->type, result, mpfr_less_p(x, y) ? MPFR_RNDU : MPFR_RNDD));
  return 0;
}

static const struct reference REFERENCES[] = {
    {"isnan", .general = is_a_nan},
    {"isinf", .general = is_infinite},
    {"isfinite", .general = is_finite},
    {"isnormal", .general = is_a_normal},
    {"signbit", .general = has_sign},
    {"isgreater", .general = is_greater},
    {"isgreaterequal", .general = is_at_least},
    {"isless", .general = is_less},
    {"islessequal", .general = is_at_most},
    {"islessgreater", .general = is_apart},
    {"isunordered", .general = is_unordered},
    {"fpclassify", .general = classify},
    {"nan", .general = quiet_nan},
    {"fabs", .unary = mpfr_abs},
    {"copysign", .binary = mpfr_copysign},
    {"nextafter", .general = next_after},
    {"frexp", .unary = fraction_of, .second = "frexp's exponent"},
    {"frexp's exponent", .unary = exponent_of},
    {"modf", .unary = mpfr_frac, .second = "trunc"},
    {"logb", .unary = float_logb},
    {"ilogb", .unary = int_logb},
    {"fdim", .binary = mpfr_dim},
    {"fmod", .binary = mpfr_fmod},
    {"remainder", .binary = mpfr_remainder},
    {"remquo", .binary = mpfr_remainder, .second = "remquo's quotient"},
    {"remquo's quotient", .binary = quotient_bits},
};
OFFER(REFERENCES)
