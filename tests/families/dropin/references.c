/* The functions that only the drop-in libraries have, as OpenCL and IEEE 754 define them. */
#include "../../checker/reference.h"

#include <limits.h>
#include <math.h>

BINARY(nth_root) {
  return mpfr_rootn_si(result, x, mpfr_get_si(y, mode), mode);
}

BINARY(power_of_logarithm) {
  if (mpfr_nan_p(y)) {
    return mpfr_set(result, y, mode);
  }
  return mpfr_powr(result, x, y, mode);
}

BINARY(scale_by_real) {
  if (!mpfr_number_p(y)) {
    mpfr_exp2(result, y, mode);
    return mpfr_mul(result, result, x, mode);
  }
  return mpfr_mul_2si(result, x, lrint(fmax(-1e5, fmin(1e5, mpfr_get_d(y, mode)))), mode);
}

BINARY(greater_magnitude) {
  const int order = mpfr_unordered_p(x, y) ? 0 : mpfr_cmpabs(x, y);
  return order ? mpfr_set(result, order > 0 ? x : y, mode) : mpfr_max(result, x, y, mode);
}

BINARY(lesser_magnitude) {
  const int order = mpfr_unordered_p(x, y) ? 0 : mpfr_cmpabs(x, y);
  return order ? mpfr_set(result, order < 0 ? x : y, mode) : mpfr_min(result, x, y, mode);
}

/* A step too small for the type, rounded onward. */
static int neighbour(mpfr_ptr result, const struct operands *call, bool up) {
  mpfr_set(result, call->argument[0], MPFR_RNDZ);
  (up ? mpfr_nextabove : mpfr_nextbelow)(result);
  decode(result, call->type, encode(call->type, result, up ? MPFR_RNDU : MPFR_RNDD));
  return 0;
}

GENERAL(successor) {
  return neighbour(result, call, true);
}

GENERAL(predecessor) {
  return neighbour(result, call, false);
}

GENERAL(fraction_above_floor) {
  mpfr_srcptr x = call->argument[0];
  if (!mpfr_regular_p(x)) {
    return mpfr_inf_p(x) ? mpfr_frac(result, x, mode) : mpfr_set(result, x, mode);
  }
  mpfr_floor(result, x);
  const int inexact = mpfr_sub(result, x, result, mode);
  const double below_one = 1 - ldexp(1, -1 - fraction_bits(call->type));
  return mpfr_cmp_d(result, below_one) >= 0 ? mpfr_set_d(result, below_one, mode) : inexact;
}

UNARY(log_gamma) {
  int sign = 0;
  return mpfr_lgamma(result, &sign, x, mode);
}

UNARY(sign_of_gamma) {
  int sign = 0;
  mpfr_lgamma(result, &sign, x, mode);
  const bool has_sign = !mpfr_nan_p(x) && (mpfr_sgn(x) > 0 || mpfr_number_p(result));
  return mpfr_set_si(result, has_sign ? sign : 0, mode);
}

/* OpenCL C's FP_ILOGBNAN is the greatest int. */
UNARY(opencl_logb) {
  const long special = mpfr_zero_p(x) ? INT_MIN : INT_MAX;
  return mpfr_set_si(result, mpfr_regular_p(x) ? mpfr_get_exp(x) - 1 : special, mode);
}

BINARY(seven_quotient_bits) {
  long quotient = 0;
  mpfr_remquo(result, &quotient, x, y, mode);
  return mpfr_set_si(result, mpfr_nan_p(result) ? 0 : quotient % 128, mode);
}

static const struct reference REFERENCES[] = {
    {"asinpi", .unary = mpfr_asinpi, ON(-1, 1)},
    {"acospi", .unary = mpfr_acospi, ON(-1, 1)},
    {"atanpi", .unary = mpfr_atanpi},
    {"atan2pi", .binary = mpfr_atan2pi},
    {"tanpi", .unary = mpfr_tanpi},
    {"powr", .binary = power_of_logarithm, ON(-20, 150)},
    {"rootn", .binary = nth_root},
    {"scalb", .binary = scale_by_real, ON(-200, 200)},
    {"maxmag", .binary = greater_magnitude},
    {"minmag", .binary = lesser_magnitude},
    {"succ", .general = successor},
    {"pred", .general = predecessor},
    {"fract", .general = fraction_above_floor, .second = "floor"},
    {"lgamma_r", .unary = log_gamma, ON(-12, 12), .second = "sign_of_gamma"},
    {"opencl_ilogb", .unary = opencl_logb},
    {"opencl_remquo", .binary = mpfr_remainder, .second = "seven_quotient_bits"},
    {"seven_quotient_bits", .binary = seven_quotient_bits},
    {"sign_of_gamma", .unary = sign_of_gamma},
};
OFFER(REFERENCES)
