/* The true values of the math functions, from MPFR. */
#ifndef TESTS_MATH_REFERENCE_H
#define TESTS_MATH_REFERENCE_H

#include "../../checker/number.h"

enum { MOST_ARGUMENTS = 6, MOST_RESULTS = 2 };

struct call {
  const struct type *type; /* of the first argument */
  int count;
  mpfr_t argument[MOST_ARGUMENTS];
};

struct reference {
  const char *name;
  /* Exactly one of these is set. Each rounds toward zero, and returns 0 if that was exact. */
  int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
  int (*general)(mpfr_ptr, const struct call *);
  double low, high; /* where most of its inputs should lie */
  int most_count; /* an int argument is a count up to this, and not any int */
  bool has_zeros; /* away from 0 and 1, where they must be searched for */
  const char *second; /* the reference for a second result */
};

const struct reference *reference_named(const char *name);
/* Gives 128 bits, rounded to odd so that they can be rounded again. Returns whether exact. */
bool evaluate(const struct reference *reference, mpfr_t result, const struct call *call);

#endif
