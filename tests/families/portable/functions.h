/* The functions, each with the range from which the benchmarks draw its arguments. */
#ifndef TESTS_PORTABLE_FUNCTIONS_H
#define TESTS_PORTABLE_FUNCTIONS_H

#include <devmint/portable.h>
#include <devmint/portable_special.h>

#include "scatter.h"

/* clang-format off */
/* Those that glibc has had for long, and so can be timed against. */
#define UNARY_OF_LIBC(X) \
  X(sin, -10, 10) X(cos, -10, 10) X(tan, -10, 10) X(asin, -1, 1) X(acos, -1, 1) X(atan, -4, 4) \
  X(sinh, -5, 5) X(cosh, -5, 5) X(tanh, -3, 3) X(asinh, -5, 5) X(acosh, 1, 10) X(atanh, -1, 1) \
  X(exp, -10, 10) X(exp2, -10, 10) X(exp10, -5, 5) X(expm1, -3, 3) \
  X(log, 0, 10) X(log2, 0, 10) X(log10, 0, 10) X(log1p, -1, 10) X(cbrt, -10, 10)
#define UNARY(X) UNARY_OF_LIBC(X) X(sinpi, -4, 4) X(cospi, -4, 4) X(rsqrt, 0, 10)
#define BINARY(X) X(atan2, -10, 10) X(pow, 0, 10) X(hypot, -10, 10)

/* The special functions of one argument, with the bound in ulp. Beyond the next two numbers, which
 * enclose no zero of the function, the last is an absolute error that is also allowed. */
#define SPECIAL(X) \
  X(erf, 1, 0, 0, 0) X(erfc, 1, 0, 0, 0) X(erfcx, 4, 0, 0, 0) X(erfinv, 4, 0, 0, 0) \
  X(erfcinv, 4, 0, 0, 0) X(normcdf, 4, 0, 0, 0) X(normcdfinv, 4, 0, 0, 0) X(rcbrt, 4, 0, 0, 0) \
  X(tgamma, 4, 0, 0, 0) X(lgamma, 4, -1, HUGE_VAL, 0x1p-22) \
  X(j0, 4, -2, 2, 0x1p-24) X(j1, 4, -2, 2, 0x1p-24) X(y0, 4, 0, 0.5, 0x1p-24) \
  X(y1, 4, 0, 0.5, 0x1p-24) X(cyl_bessel_i0, 4, 0, 0, 0) X(cyl_bessel_i1, 4, 0, 0, 0)
/* clang-format on */

/* A function's digest is the sum of this over its inputs, so any order gives the same. */
DVM_INLINE dvm_u64 digest_of(dvm_u32 input, float result) {
  return scatter((dvm_u64)input << 32 | (result != result ? ~0U : DVM_BIT_CAST(dvm_u32, result)));
}

#endif
