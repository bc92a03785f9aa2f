#include "reference.h"

#include "../../../examples/launch/support.h"

#include <limits.h>
#include <math.h>
#include <string.h>

/* Results have RESULT_BITS, and steps on the way to one STEP_BITS. */
enum { RESULT_BITS = 80, STEP_BITS = 128, INEXACT = 1 };

#define STEP(name) MPFR_DECL_INIT(name, STEP_BITS)
#define UNARY(name) static int name(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
#define BINARY(name) static int name(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode)
#define GENERAL(name) static int name(mpfr_ptr result, const struct call *call)

/* ---- Exactly defined functions */

#define TEST(name, condition) \
  GENERAL(name) { \
    mpfr_srcptr x = call->argument[0]; \
    __attribute__((unused)) mpfr_srcptr y = call->argument[1]; \
    return mpfr_set_si(result, (condition) != 0, MPFR_RNDZ); \
  }

static bool is_normal(const struct call *call) {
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
  (void)call;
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

UNARY(nearest_integer) {
  return mpfr_rint_roundeven(result, x, mode);
}

UNARY(saturate) {
  const bool positive = !mpfr_nan_p(x) && mpfr_sgn(x) > 0;
  return positive && mpfr_cmp_ui(x, 1) < 0 ? mpfr_set(result, x, mode)
                                           : mpfr_set_ui(result, positive, mode);
}

UNARY(reciprocal) {
  return mpfr_ui_div(result, 1, x, mode);
}

BINARY(scale) {
  return mpfr_mul_2si(result, x, mpfr_get_si(y, mode), mode);
}

BINARY(quotient_bits) {
  long quotient = 0;
  mpfr_remquo(result, &quotient, x, y, mode);
  return mpfr_set_si(result, mpfr_nan_p(result) ? 0 : quotient % 8, mode);
}

GENERAL(fused) {
  return mpfr_fma(result, call->argument[0], call->argument[1], call->argument[2], MPFR_RNDZ);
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

/* ---- What MPFR lacks, or defines otherwise */

/* IEEE 754's rSqrt keeps the sign of a zero. */
UNARY(reciprocal_sqrt) {
  return (mpfr_zero_p(x) ? reciprocal : mpfr_rec_sqrt)(result, x, mode);
}

UNARY(reciprocal_cbrt) {
  STEP(root);
  const int inexact = mpfr_cbrt(root, x, mode);
  return reciprocal(result, root, mode) || inexact;
}

UNARY(log_gamma) {
  int sign = 0;
  return mpfr_lgamma(result, &sign, x, mode);
}

UNARY(normal_cdf) {
  STEP(scaled);
  mpfr_sqrt_ui(scaled, 2, mode);
  mpfr_div(scaled, x, scaled, mode);
  mpfr_neg(scaled, scaled, mode);
  const int inexact = mpfr_erfc(result, scaled, mode);
  mpfr_div_2ui(result, result, 1, mode);
  return inexact;
}

static void root_of_pi(mpfr_ptr result) {
  mpfr_const_pi(result, MPFR_RNDN);
  mpfr_sqrt(result, result, MPFR_RNDN);
}

UNARY(scaled_erfc) {
  STEP(a);
  STEP(b);
  mpfr_sqr(a, x, mode);
  if (mpfr_nan_p(x) || mpfr_cmp_ui(x, 16) < 0) {
    mpfr_exp(a, a, mode);
    mpfr_erfc(b, x, mode);
    return mpfr_mul(result, a, b, mode) || mpfr_regular_p(x);
  }
  /* The asymptotic series, whose 30th term is below 2^-130 from here on. */
  mpfr_set_ui(b, 1, mode);
  for (unsigned k = 30; k > 0; k--) {
    mpfr_mul_d(b, b, k - 0.5, mode);
    mpfr_div(b, b, a, mode);
    mpfr_ui_sub(b, 1, b, mode);
  }
  root_of_pi(a);
  mpfr_mul(a, a, x, mode);
  return mpfr_div(result, b, a, mode);
}

/* Newton's method for erf(t) = y, or for erfc(t) = y as logarithms, where 0 < y <= 1/2. Both curves
 * are concave, so it converges from any start. */
static int solve_erf(mpfr_ptr result, mpfr_srcptr y, bool complement) {
  STEP(t);
  STEP(value);
  STEP(step);
  STEP(root);
  root_of_pi(root);
  mpfr_set_d(t, complement ? sqrt(-(double)logl(mpfr_get_ld(y, MPFR_RNDN))) : 0, MPFR_RNDN);
  do {
    if (complement) {
      mpfr_erfc(value, t, MPFR_RNDN);
      mpfr_div(step, value, y, MPFR_RNDN);
      mpfr_log(step, step, MPFR_RNDN);
      mpfr_mul(step, step, value, MPFR_RNDN);
    } else {
      mpfr_erf(value, t, MPFR_RNDN);
      mpfr_sub(step, y, value, MPFR_RNDN);
    }
    mpfr_sqr(value, t, MPFR_RNDN);
    mpfr_exp(value, value, MPFR_RNDN);
    mpfr_mul(step, step, value, MPFR_RNDN);
    mpfr_mul(step, step, root, MPFR_RNDN);
    mpfr_div_2ui(step, step, 1, MPFR_RNDN);
    mpfr_add(t, t, step, MPFR_RNDN);
  } while (!mpfr_zero_p(step) && mpfr_get_exp(step) > mpfr_get_exp(t) - RESULT_BITS / 2);
  mpfr_set(result, t, MPFR_RNDN);
  return INEXACT;
}

/* erfinv(y), given also 1 - |y|, since either may be too small to find from the other. */
static int invert_erf(mpfr_ptr result, mpfr_srcptr y, mpfr_srcptr rest) {
  STEP(magnitude);
  mpfr_abs(magnitude, y, MPFR_RNDN);
  int inexact = 0;
  if (mpfr_nan_p(y) || mpfr_sgn(rest) < 0) {
    mpfr_set_nan(result);
  } else if (mpfr_zero_p(y) || mpfr_zero_p(rest)) {
    mpfr_set_d(result, mpfr_zero_p(y) ? 0 : INFINITY, MPFR_RNDN);
  } else {
    const bool complement = mpfr_less_p(rest, magnitude);
    inexact = solve_erf(result, complement ? rest : magnitude, complement);
  }
  mpfr_copysign(result, result, y, MPFR_RNDN);
  return inexact;
}

UNARY(inverse_erf) {
  STEP(rest);
  mpfr_abs(rest, x, mode);
  mpfr_ui_sub(rest, 1, rest, mode);
  return invert_erf(result, x, rest);
}

UNARY(inverse_erfc) {
  STEP(y);
  STEP(rest);
  mpfr_ui_sub(y, 1, x, mode);
  mpfr_ui_sub(rest, 2, x, mode);
  mpfr_min(rest, rest, x, mode);
  return invert_erf(result, y, rest);
}

UNARY(inverse_normal_cdf) {
  STEP(a);
  mpfr_mul_2ui(a, x, 1, mode);
  const int inexact = inverse_erfc(result, a, mode);
  mpfr_sqrt_ui(a, 2, mode);
  mpfr_mul(result, result, a, mode);
  mpfr_ui_sub(result, 0, result, mode);
  if (mpfr_zero_p(result)) {
    mpfr_set_zero(result, 1);
  }
  return inexact;
}

/* The power series, whose terms have one sign. Beyond 800 it overflows every type. */
static int modified_bessel(mpfr_ptr result, mpfr_srcptr x, unsigned order) {
  STEP(term);
  STEP(square);
  STEP(sum);
  mpfr_div_2ui(term, x, 1, MPFR_RNDN);
  mpfr_sqr(square, term, MPFR_RNDN);
  mpfr_pow_ui(term, term, order, MPFR_RNDN);
  if (!mpfr_number_p(x) || mpfr_cmpabs_ui(x, 800) > 0) {
    mpfr_mul_d(result, term, mpfr_nan_p(x) ? NAN : INFINITY, MPFR_RNDN);
    return mpfr_number_p(x);
  }
  mpfr_set(sum, term, MPFR_RNDN);
  for (unsigned long k = 1;
      !mpfr_zero_p(term) && mpfr_get_exp(term) > mpfr_get_exp(sum) - STEP_BITS; k++) {
    mpfr_mul(term, term, square, MPFR_RNDN);
    mpfr_div_ui(term, term, k * (k + order), MPFR_RNDN);
    mpfr_add(sum, sum, term, MPFR_RNDN);
  }
  return mpfr_set(result, sum, MPFR_RNDN) || !mpfr_zero_p(x);
}

GENERAL(bessel_i0) {
  return modified_bessel(result, call->argument[0], 0);
}

GENERAL(bessel_i1) {
  return modified_bessel(result, call->argument[0], 1);
}

/* Annex F has no Bessel functions. CUDA's j0(0) is not quite 1, and no standard gives the sign of
 * the zero at an infinity, so neither counts as exact. */
UNARY(bessel_j0) {
  return mpfr_j0(result, x, mode) || mpfr_zero_p(x);
}

UNARY(bessel_j1) {
  return mpfr_j1(result, x, mode) || mpfr_inf_p(x);
}

/* A negative order gives a NaN, as in CUDA. */
BINARY(bessel_jn) {
  return mpfr_sgn(x) < 0 ? quiet_nan(result, NULL)
                         : mpfr_jn(result, mpfr_get_si(x, mode), y, mode) || mpfr_inf_p(y);
}

BINARY(bessel_yn) {
  return mpfr_sgn(x) < 0 ? quiet_nan(result, NULL) : mpfr_yn(result, mpfr_get_si(x, mode), y, mode);
}

static int length_of(mpfr_ptr result, const mpfr_t *values, long count, bool inverted) {
  STEP(length);
  mpfr_set_zero(length, 1);
  for (long i = 0; i < count; i++) {
    mpfr_hypot(length, length, values[i], MPFR_RNDN);
  }
  (inverted ? reciprocal : mpfr_set)(result, length, MPFR_RNDN);
  return mpfr_regular_p(length);
}

GENERAL(length) {
  return length_of(result, call->argument, call->count, false);
}

GENERAL(inverse_length) {
  return length_of(result, call->argument, call->count, true);
}

GENERAL(array_length) {
  return length_of(result, call->argument + 1, mpfr_get_si(call->argument[0], MPFR_RNDN), false);
}

GENERAL(inverse_array_length) {
  return length_of(result, call->argument + 1, mpfr_get_si(call->argument[0], MPFR_RNDN), true);
}

#define ON(from, to) .low = (from), .high = (to)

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
    {"fabs", mpfr_abs},
    {"copysign", .binary = mpfr_copysign},
    {"nextafter", .general = next_after},
    {"frexp", fraction_of, .second = "frexp's exponent"},
    {"frexp's exponent", exponent_of},
    {"modf", mpfr_frac, .second = "trunc"},
    {"trunc", mpfr_rint_trunc},
    {"nearbyint", nearest_integer},
    {"logb", float_logb},
    {"ilogb", int_logb},
    {"ldexp", .binary = scale},
    {"scalbn", .binary = scale},
    {"saturate", saturate, ON(-1, 2)},
    {"fdim", .binary = mpfr_dim},
    {"fmod", .binary = mpfr_fmod},
    {"remainder", .binary = mpfr_remainder},
    {"remquo", .binary = mpfr_remainder, .second = "remquo's quotient"},
    {"remquo's quotient", .binary = quotient_bits},
    {"fma", .general = fused},
    {"divide", .binary = mpfr_div},
    {"rcp", reciprocal},
    {"sqrt", mpfr_sqrt, ON(0, 8)},
    {"rsqrt", reciprocal_sqrt, ON(0, 8)},
    {"cbrt", mpfr_cbrt},
    {"rcbrt", reciprocal_cbrt},
    {"sin", mpfr_sin, ON(-100, 100), .has_zeros = true},
    {"cos", mpfr_cos, ON(-100, 100), .has_zeros = true},
    {"tan", mpfr_tan, ON(-100, 100), .has_zeros = true},
    {"sincos", mpfr_sin, ON(-100, 100), .has_zeros = true, .second = "cos"},
    {"sinpi", mpfr_sinpi},
    {"cospi", mpfr_cospi},
    {"sincospi", mpfr_sinpi, .second = "cospi"},
    {"asin", mpfr_asin, ON(-1, 1)},
    {"acos", mpfr_acos, ON(-1, 1)},
    {"atan", mpfr_atan},
    {"atan2", .binary = mpfr_atan2},
    {"sinh", mpfr_sinh, ON(-720, 720)},
    {"cosh", mpfr_cosh, ON(-720, 720)},
    {"tanh", mpfr_tanh, ON(-20, 20)},
    {"asinh", mpfr_asinh},
    {"acosh", mpfr_acosh, ON(1, 8)},
    {"atanh", mpfr_atanh, ON(-1, 1)},
    {"exp", mpfr_exp, ON(-750, 720)},
    {"exp2", mpfr_exp2, ON(-1080, 1030)},
    {"exp10", mpfr_exp10, ON(-325, 310)},
    {"expm1", mpfr_expm1, ON(-40, 720)},
    {"log", mpfr_log, ON(0, 4)},
    {"log2", mpfr_log2, ON(0, 4)},
    {"log10", mpfr_log10, ON(0, 4)},
    {"log1p", mpfr_log1p, ON(-1, 4)},
    {"pow", .binary = mpfr_pow, ON(-20, 150)},
    {"powi", .binary = mpfr_pow},
    {"hypot", .binary = mpfr_hypot},
    {"rhypot", .general = inverse_length},
    {"norm3d", .general = length},
    {"norm4d", .general = length},
    {"rnorm3d", .general = inverse_length},
    {"rnorm4d", .general = inverse_length},
    {"norm", .general = array_length, .most_count = MOST_ARGUMENTS - 1},
    {"rnorm", .general = inverse_array_length, .most_count = MOST_ARGUMENTS - 1},
    {"erf", mpfr_erf, ON(-6, 6)},
    {"erfc", mpfr_erfc, ON(-6, 28)},
    {"erfcx", scaled_erfc, ON(-27, 50)},
    {"erfinv", inverse_erf, ON(-1, 1)},
    {"erfcinv", inverse_erfc, ON(0, 2)},
    {"normcdf", normal_cdf, ON(-39, 9)},
    {"normcdfinv", inverse_normal_cdf, ON(0, 1)},
    {"lgamma", log_gamma, ON(-12, 12), .has_zeros = true},
    {"tgamma", mpfr_gamma, ON(-185, 172)},
    {"j0", bessel_j0, ON(-10, 40), .has_zeros = true},
    {"j1", bessel_j1, ON(-10, 40), .has_zeros = true},
    {"y0", mpfr_y0, ON(0, 40), .has_zeros = true},
    {"y1", mpfr_y1, ON(0, 40), .has_zeros = true},
    {"jn", .binary = bessel_jn, ON(-10, 80), .most_count = 40},
    {"yn", .binary = bessel_yn, ON(0, 80), .most_count = 40},
    {"cyl_bessel_i0", .general = bessel_i0, ON(-20, 720)},
    {"cyl_bessel_i1", .general = bessel_i1, ON(-20, 720)},
};

const struct reference *reference_named(const char *name) {
  for (size_t i = 0; i < sizeof REFERENCES / sizeof *REFERENCES; i++) {
    if (strcmp(REFERENCES[i].name, name) == 0) {
      return &REFERENCES[i];
    }
  }
  fail(1, "the checker has no reference for %s", name);
}

bool evaluate(const struct reference *reference, mpfr_t result, const struct call *call) {
  MPFR_DECL_INIT(truncated, RESULT_BITS);
  int inexact = 0;
  if (reference->unary) {
    inexact = reference->unary(truncated, call->argument[0], MPFR_RNDZ);
  } else if (reference->binary) {
    inexact = reference->binary(truncated, call->argument[0], call->argument[1], MPFR_RNDZ);
  } else {
    inexact = reference->general(truncated, call);
  }
  mpfr_set(result, truncated, MPFR_RNDN);
  mpfr_copysign(result, result, truncated, MPFR_RNDN);
  if (inexact && mpfr_regular_p(result)) {
    (mpfr_signbit(result) ? mpfr_nextbelow : mpfr_nextabove)(result);
  }
  return !inexact;
}
