/* The double and the two-argument functions against MPFR, on hard cases and on as many random
 * inputs as the argument says. Prints the worst error of each, and fails if one reaches 1 ulp. */
#include "functions.h"
#include "parallel.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <string.h>

struct function {
  const char *name;
  int digits, least_exponent, greatest_exponent, arguments;
  double low, high;
  double (*ours)(double x, double y);
  void (*exact)(mpfr_t result, const mpfr_t x, const mpfr_t y);
};

struct trial {
  double error, x, y;
};

static long samples;
static double *hard;
static long hard_count, edge_count;
static struct trial worst;
static pthread_mutex_t worst_lock = PTHREAD_MUTEX_INITIALIZER;

/* ---- Inputs */

static double narrowed(const struct function *f, double x) {
  return f->digits == FLT_MANT_DIG ? (float)x : x;
}

static void add_with_neighbours(const struct function *f, double x) {
  for (int step = -1; step <= 1; step++) {
    const double near = f->digits == DBL_MANT_DIG ? nextafter(x, step * HUGE_VAL)
                                                  : nextafterf((float)x, (float)step * HUGE_VALF);
    hard[hard_count++] = step ? near : x;
    hard[hard_count++] = step ? -near : -x;
  }
}

/* The doubles nearest to a multiple of pi / 2 in each binade have, as their digits, the
 * denominators of the continued fraction of 2^exponent / (pi / 2). */
static void add_near_multiples_of_half_pi(const struct function *f) {
  mpfr_t rest;
  mpfr_init2(rest, 1400);
  for (int exponent = -DBL_MANT_DIG; exponent <= DBL_MAX_EXP - DBL_MANT_DIG; exponent++) {
    mpfr_const_pi(rest, MPFR_RNDN);
    mpfr_d_div(rest, ldexp(2, exponent), rest, MPFR_RNDN);
    for (double before = 0, digits = 1; digits < 0x1p53;) {
      if (digits > 0x1p40) {
        add_with_neighbours(f, ldexp(digits, exponent));
      }
      mpfr_frac(rest, rest, MPFR_RNDN);
      mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
      const double next = floor(mpfr_get_d(rest, MPFR_RNDZ)) * digits + before;
      before = digits;
      digits = next;
    }
  }
  mpfr_clear(rest);
}

/* The edges come first: a function of two arguments gets every pair of those. */
static void find_hard_cases(const struct function *f) {
  const double least = ldexp(1, f->least_exponent), overflow = f->greatest_exponent + 1;
  const double underflow = f->least_exponent - f->digits;
  const double edges[] = {0, NAN, HUGE_VAL, least, 0.5, 1, 2, 3, 10, M_SQRT1_2, M_SQRT2, overflow,
      underflow, ldexp(1, f->digits - 1), ldexp(1, f->digits), ldexp(1, f->greatest_exponent)};
  hard_count = 0;
  for (size_t i = 0; i < sizeof edges / sizeof *edges; i++) {
    add_with_neighbours(f, edges[i]);
  }
  edge_count = hard_count;
  /* Cut-offs are powers of two or integers; reductions turn at multiples of these units. */
  for (int n = (int)underflow; n <= overflow; n++) {
    const double points[] = {ldexp(1, n), ldexp(M_SQRT2, n), n / 4.0, n, n * M_LN2,
        (n + 0.5) * M_LN2, n * M_LN2 / M_LN10, (n + 0.5) * M_LN2 / M_LN10, n * M_PI_4, pow(10, n)};
    for (size_t i = 0; i < sizeof points / sizeof *points; i++) {
      add_with_neighbours(f, points[i]);
    }
  }
  if (f->arguments == 1) {
    add_near_multiples_of_half_pi(f);
  }
}

static double random_input(const struct function *f, dvm_u64 seed) {
  const dvm_u64 choice = scatter(seed), bits = scatter(choice);
  const double u = fraction_of(bits), sign = choice & 8 ? -1 : 1;
  const int binades = f->greatest_exponent - f->least_exponent + f->digits;
  switch (choice & 7) {
  case 0:
  case 1:
    return sign * ldexp(1 + u, f->greatest_exponent - (int)((choice >> 8) % (dvm_u64)binades));
  case 2:
    return sign * exp2(90 * u - 40);
  case 3:
    return sign * (1 + (choice & 16 ? 1 : -1) * exp2(-f->digits * u));
  case 4:
    return sign * u * (f->digits - f->least_exponent);
  case 5:
    return sign * u * 1.5;
  default:
    return f->low + u * (f->high - f->low);
  }
}

/* Independent of x, or near it in size, or such that x^y is anywhere in range. */
static double second_input(const struct function *f, double x, dvm_u64 seed) {
  const double u = fraction_of(scatter(~seed)), underflow = f->least_exponent - f->digits;
  const double y = (underflow + u * (f->greatest_exponent + 2 - underflow)) / log2(fabs(x));
  const double other = random_input(f, ~seed);
  return seed % 3 == 0 ? other : seed % 3 == 1 ? x * other : x < 0 ? rint(y) : y;
}

/* ---- Errors */

/* A wrong NaN, zero, infinity or sign is infinitely wrong. An infinity stands for the power of two
 * after the last float, and for all beyond. */
static double error_in_ulp(const struct function *f, double result, mpfr_t exact) {
  if (mpfr_nan_p(exact) || isnan(result)) {
    return mpfr_nan_p(exact) && isnan(result) ? 0 : HUGE_VAL;
  }
  if (!mpfr_signbit(exact) != !signbit(result)) {
    return HUGE_VAL;
  }
  if (!mpfr_regular_p(exact) || mpfr_get_exp(exact) > f->greatest_exponent + 1) {
    return (mpfr_zero_p(exact) ? result == 0 : isinf(result)) ? 0 : HUGE_VAL;
  }
  const long exponent = mpfr_get_exp(exact) - 1;
  const int place =
      (int)(exponent < f->least_exponent ? f->least_exponent : exponent) - f->digits + 1;
  const double found =
      isinf(result) ? ldexp(1, f->greatest_exponent + 1 - place) : ldexp(fabs(result), -place);
  mpfr_abs(exact, exact, MPFR_RNDN);
  mpfr_mul_2si(exact, exact, -place, MPFR_RNDN);
  mpfr_sub_d(exact, exact, found, MPFR_RNDN);
  return fabs(mpfr_get_d(exact, MPFR_RNDN));
}

static void *try_share(void *argument) {
  const struct share *share = argument;
  const struct function *f = share->job;
  const long pairs = edge_count * edge_count;
  struct trial own = {0};
  mpfr_t x, y, exact;
  mpfr_inits2(DBL_MANT_DIG, x, y, (mpfr_ptr)NULL);
  mpfr_init2(exact, f->digits + 11);
  for (long i = share->index; i < pairs + hard_count + samples; i += share->count) {
    struct trial trial = {0, hard[i % edge_count], hard[i % pairs / edge_count]};
    if (i >= pairs) {
      trial.x = i < pairs + hard_count ? hard[i - pairs] : random_input(f, (dvm_u64)i);
      trial.y = second_input(f, narrowed(f, trial.x), (dvm_u64)i);
    }
    trial = (struct trial){0, narrowed(f, trial.x), narrowed(f, trial.y)};
    mpfr_set_d(x, trial.x, MPFR_RNDN);
    mpfr_set_d(y, trial.y, MPFR_RNDN);
    f->exact(exact, x, y);
    trial.error = error_in_ulp(f, f->ours(trial.x, trial.y), exact);
    own = trial.error > own.error ? trial : own;
  }
  mpfr_clears(x, y, exact, (mpfr_ptr)NULL);
  pthread_mutex_lock(&worst_lock);
  worst = own.error > worst.error ? own : worst;
  pthread_mutex_unlock(&worst_lock);
  return NULL;
}

/* ---- The functions */

/* MPFR gives +inf for -0, where IEEE 754 and CUDA keep the sign. */
static void mpfr_rsqrt(mpfr_t result, const mpfr_t x, mpfr_rnd_t mode) {
  mpfr_rec_sqrt(result, x, mode);
  mpfr_copysign(result, result, x, mode);
}

#define DEFINE_UNARY(name, ...) \
  static double name##_f64(double x, double y) { \
    return (void)y, dvm_portable_##name##_f64(x); \
  } \
  static void exact_##name(mpfr_t result, const mpfr_t x, const mpfr_t y) { \
    (void)y, mpfr_##name(result, x, MPFR_RNDN); \
  }
#define DEFINE_BINARY(name, ...) \
  static double name##_f32(double x, double y) { \
    return dvm_portable_##name##_f32((float)x, (float)y); \
  } \
  static double name##_f64(double x, double y) { \
    return dvm_portable_##name##_f64(x, y); \
  } \
  static void exact_##name(mpfr_t result, const mpfr_t x, const mpfr_t y) { \
    mpfr_##name(result, x, y, MPFR_RNDN); \
  }
#define SAMPLED(X) UNARY(X) X(erf, -6, 6) X(erfc, -6, 28)
SAMPLED(DEFINE_UNARY)
BINARY(DEFINE_BINARY)

#define ROW(name, type, LIMITS, arguments, low, high) \
  {#name "_" #type, LIMITS##_MANT_DIG, LIMITS##_MIN_EXP - 1, LIMITS##_MAX_EXP - 1, arguments, low, \
      high, name##_##type, exact_##name},
#define UNARY_ROWS(name, low, high) ROW(name, f64, DBL, 1, low, high)
#define BINARY_ROWS(name, low, high) \
  ROW(name, f32, FLT, 2, low, high) ROW(name, f64, DBL, 2, low, high)
static const struct function functions[] = {SAMPLED(UNARY_ROWS) BINARY(BINARY_ROWS)};

int main(int argc, char **argv) {
  samples = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
  if (samples <= 0) {
    fail(2, "usage: sample COUNT [FUNCTION_TYPE]");
  }
  hard = allocate(1 << 20, sizeof *hard);
  int failed = 0;
  int ran = 0;
  for (const struct function *f = functions; f < functions + sizeof functions / sizeof *f; f++) {
    if (argc < 3 || strcmp(argv[2], f->name) == 0) {
      ran++;
      find_hard_cases(f);
      worst = (struct trial){0};
      in_parallel(try_share, f);
      printf("%s %.3f %a", f->name, ceil(worst.error * 1000) / 1000, worst.x);
      printf(f->arguments == 2 ? " %a\n" : "\n", worst.y);
      fflush(stdout);
      failed |= worst.error >= 1;
    }
  }
  if (ran == 0) {
    fail(1, "no function was run");
  }
  return failed;
}
