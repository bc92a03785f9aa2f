#include "hard_inputs.h"

#include "../families/portable/scatter.h"
#include "judges.h"

#include <float.h>
#include <math.h>

struct format {
  int digits, least_exponent, greatest_exponent;
  bool is_unary;
};

static struct format format;
static double hard[1 << 20];
static long hard_count, edge_count;

static double narrowed(const struct format *f, double x) {
  return f->digits == FLT_MANT_DIG ? (float)x : x;
}

static void add_with_neighbours(const struct format *f, double x) {
  for (int step = -1; step <= 1; step++) {
    const double near = f->digits == DBL_MANT_DIG ? nextafter(x, step * HUGE_VAL)
                                                  : nextafterf((float)x, (float)step * HUGE_VALF);
    hard[hard_count++] = step ? near : x;
    hard[hard_count++] = step ? -near : -x;
  }
}

/* The doubles nearest to a multiple of pi / 2 in each binade have, as their digits, the
 * denominators of the continued fraction of 2^exponent / (pi / 2). */
static void add_near_multiples_of_half_pi(const struct format *f) {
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
static void find_hard_cases(const struct format *f) {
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
  if (f->is_unary) {
    add_near_multiples_of_half_pi(f);
  }
}

static double random_input(const struct format *f, uint64_t seed) {
  const uint64_t choice = scatter(seed), bits = scatter(choice);
  const double u = fraction_of(bits), sign = choice & 8 ? -1 : 1;
  const int binades = f->greatest_exponent - f->least_exponent + f->digits;
  switch (choice & 7) {
  case 0:
  case 1:
    return sign * ldexp(1 + u, f->greatest_exponent - (int)((choice >> 8) % (uint64_t)binades));
  case 2:
    return sign * exp2(90 * u - 40);
  case 3:
    return sign * (1 + (choice & 16 ? 1 : -1) * exp2(-f->digits * u));
  case 4:
    return sign * u * (f->digits - f->least_exponent);
  case 5:
    return sign * u * 1.5;
  default:
    return options.low + u * (options.high - options.low);
  }
}

/* Independent of x, or near it in size, or such that x^y is anywhere in range. */
static double second_input(const struct format *f, double x, uint64_t seed) {
  const double u = fraction_of(scatter(~seed)), underflow = f->least_exponent - f->digits;
  const double y = (underflow + u * (f->greatest_exponent + 2 - underflow)) / log2(fabs(x));
  const double other = random_input(f, ~seed);
  return seed % 3 == 0 ? other : seed % 3 == 1 ? x * other : x < 0 ? rint(y) : y;
}

size_t start_hard_inputs(const struct function *function) {
  const struct type *type = function->argument[0];
  const int greatest = (1 << (type->exponent_bits - 1)) - 1;
  format =
      (struct format){fraction_bits(type) + 1, 1 - greatest, greatest, function->arguments == 1};
  find_hard_cases(&format);
  return (size_t)(edge_count * edge_count + hard_count);
}

void choose_hard_input(const struct function *function, size_t index, uint64_t *arguments) {
  const long i = (long)index;
  const long pairs = edge_count * edge_count;
  double x = hard[i % edge_count];
  double y = hard[i % pairs / edge_count];
  if (i >= pairs) {
    x = i < pairs + hard_count ? hard[i - pairs] : random_input(&format, index);
    y = second_input(&format, narrowed(&format, x), index);
  }
  arguments[0] = bits_of(function->argument[0], x);
  arguments[1] = bits_of(function->argument[0], y);
}
