/* ocml's complex functions against the C library's, in long double. Prints each one's worst error
 * in ulp. A part that should be a zero, an infinity or a NaN must be that. */
#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#ifndef REAL
#define REAL double
#define SUFFIX f64
#endif

typedef REAL real;
typedef real pair __attribute__((ext_vector_type(2)));
typedef long double complex wide;

#define IS_FLOAT (sizeof(real) == sizeof(float))
#define DIGITS (IS_FLOAT ? FLT_MANT_DIG : DBL_MANT_DIG)
#define MOST_EXPONENT (IS_FLOAT ? FLT_MAX_EXP : DBL_MAX_EXP)
#define LEAST_EXPONENT (3 - MOST_EXPONENT - DIGITS)
#define PASTE(name, suffix) __ocml_##name##_##suffix
#define NAMED(name, suffix) PASTE(name, suffix)
#define OURS(name) NAMED(name, SUFFIX)

/* clang-format off */
#define FUNCTIONS(X) \
  X(cexp) X(clog) X(csqrt) X(csin) X(ccos) X(ctan) X(csinh) X(ccosh) X(ctanh) \
  X(casin) X(cacos) X(catan) X(casinh) X(cacosh) X(catanh)
/* clang-format on */
#define DECLARE(name) pair OURS(name)(pair);
FUNCTIONS(DECLARE)
real OURS(cabs)(pair);
pair OURS(cdiv)(pair, pair);

enum { SAMPLES = 40000, EDGES = 24 };

static double uniform(void) {
  static uint64_t state = 31;
  state = state * 6364136223846793005U + 1442695040888963407U;
  return ldexp((double)(state >> 11), -53);
}

static real edge(int number) {
  const long double largest = ldexpl(1 - ldexpl(1, -DIGITS), MOST_EXPONENT);
  const long double sizes[EDGES / 2] = {0, 1, 2, 0.5, INFINITY, NAN, largest, logl(largest) + 0.25,
      2 * logl(largest), ldexpl(1, LEAST_EXPONENT), 1 + ldexpl(1, 1 - DIGITS), M_PI / 2};
  return (real)(number % 2 ? -sizes[number / 2] : sizes[number / 2]);
}

static real part(int way) {
  const double sign = uniform() < 0.5 ? -1 : 1;
  const double exponents[] = {4 * uniform() - 2, 70 * uniform() - 58,
      LEAST_EXPONENT + (MOST_EXPONENT - 1 - LEAST_EXPONENT) * uniform()};
  return (real)(sign *
      (way < 3 ? exp2(exponents[way]) : 1 + (uniform() - 0.5) * exp2(-40 * uniform())));
}

/* Every pair of edges, and then points of any size, beside 1, and on the unit circle. */
static pair input(int number) {
  if (number < EDGES * EDGES) {
    return (pair){edge(number / EDGES), edge(number % EDGES)};
  }
  const double angle = 7 * uniform();
  return number % 17 == 16 ? (pair){(real)cos(angle), (real)sin(angle)}
                           : (pair){part(number % 17 / 4), part(number % 17 % 4)};
}

static wide widened(pair z) {
  return __builtin_complex((long double)z.x, (long double)z.y);
}

/* Annex G leaves some signs open where an argument is no number. */
static double error(real got, long double wanted, long double scale, int has_sign) {
  if (isnan(wanted) || isnan(got)) {
    return isnan(wanted) && isnan(got) ? 0 : INFINITY;
  }
  if (!has_sign && isinf(wanted) && isinf(got)) {
    return 0;
  }
  if (has_sign && !signbit(got) != !signbit(wanted)) {
    return INFINITY;
  }
  const long double beyond = ldexpl(1, MOST_EXPONENT);
  const long double size = fminl(scale, beyond);
  const int last_place = size > 0 ? ilogbl(size) + 1 - DIGITS : LEAST_EXPONENT;
  const long double off =
      fmaxl(fminl(got, beyond), -beyond) - fmaxl(fminl(wanted, beyond), -beyond);
  return (double)ldexpl(fabsl(off), -(last_place < LEAST_EXPONENT ? LEAST_EXPONENT : last_place));
}

static void note(double *worst, pair *where, double found, pair z) {
  if (found > *worst) {
    *worst = found;
    *where = z;
  }
}

static void check(const char *name, pair (*ours)(pair), wide (*theirs)(wide)) {
  double worst = 0;
  pair where = 0;
  for (int number = 0; number < SAMPLES; number++) {
    const pair z = input(number);
    const pair got = ours(z);
    const wide wanted = theirs(widened(z));
    const int has_sign = (isfinite(z.x) && isfinite(z.y)) ||
        (isinf(cabsl(wanted)) && !isnan(creall(wanted)) && !isnan(cimagl(wanted)));
    note(&worst, &where, error(got.x, creall(wanted), fabsl(creall(wanted)), has_sign), z);
    note(&worst, &where, error(got.y, cimagl(wanted), fabsl(cimagl(wanted)), has_sign), z);
  }
  printf("%s %.2f at %a %a\n", name, worst, where.x, where.y);
}

/* Annex G asks only that a quotient is an infinity, a zero or neither, where a part is special. */
static double quotient_error(pair z, pair w) {
  const pair got = OURS(cdiv)(z, w);
  const wide wanted = widened(z) / widened(w);
  const long double size = isnan(cabsl(widened(z))) ? NAN : cabsl(wanted);
  if (!isfinite(size) || size == 0) {
    const long double own = cabsl(widened(got));
    return own == size || (isnan(own) && isnan(size)) ? 0 : INFINITY;
  }
  const long double beyond = ldexpl(1, MOST_EXPONENT);
  if (size >= beyond / 2) {
    return cabsl(widened(got)) >= beyond / 4 ? 0 : INFINITY;
  }
  return fmax(error(got.x, creall(wanted), size, 0), error(got.y, cimagl(wanted), size, 0));
}

static pair size_of(pair z) {
  return (pair){OURS(cabs)(z), 0};
}

static wide wide_size_of(wide z) {
  return cabsl(z);
}

int main(void) {
#define CHECK(name) check(#name, OURS(name), name##l);
  FUNCTIONS(CHECK)
  check("cabs", size_of, wide_size_of);
  double worst = 0;
  pair where = 0;
  for (int number = 0; number < EDGES * EDGES * EDGES * EDGES + SAMPLES; number++) {
    const int is_edge = number >= SAMPLES;
    const pair z = input(is_edge ? number % (EDGES * EDGES) : number);
    const pair w = input(is_edge ? (number - SAMPLES) / (EDGES * EDGES) : SAMPLES - number);
    note(&worst, &where, quotient_error(z, w), w);
  }
  printf("cdiv %.2f at %a %a\n", worst, where.x, where.y);
}
