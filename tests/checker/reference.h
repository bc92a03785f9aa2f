/* What each function must return, from MPFR and exact integer arithmetic. Each family's
 * references.c offers its own, and a function of any family may name any of them. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "number.h"

#include <stddef.h>

/* A real function is computed to TRUE_BITS. */
enum { MOST_ARGUMENTS = 6, MOST_RESULTS = 2, TRUE_BITS = 80 };

struct call {
  const struct reference *reference;
  const struct type *result;
  int count;
  const struct type *types[MOST_ARGUMENTS];
  uint64_t bits[MOST_ARGUMENTS];
};

/* A call's arguments as numbers. */
struct operands {
  const struct type *type; /* of the first */
  int count;
  mpfr_t argument[MOST_ARGUMENTS];
};

enum {
  KEEPS_PAYLOAD = 1, /* a NaN result has given bits */
  WHOLE_PAIRS = 2, /* it is not applied lane by lane */
  ZEROS_TIE = 4, /* either zero may be the result */
  MAY_FLUSH = 8, /* an atomic float addition */
  ALWAYS_STEERED = 16, /* `steer` also keeps the arguments within its domain */
  AT_LEAST_ZERO = 32, /* a negative result becomes +0 */
  AT_MOST_ONE = 64, /* a larger result becomes 1, and a NaN +0 */
};

/* A reference is either `compute`, which gives a result's bits, or a real function. A real function
 * serves as the truth for a bound; and as an exact result, rounded in the mode of `parameter`.
 *
 * An atomic's reference is named with an underscore first, and takes the cell, the value, and
 * what a compare-and-swap expects. */
struct reference {
  const char *name;
  uint64_t (*compute)(const struct call *call);
  int parameter;
  unsigned flags;
  void (*steer)(struct call *call); /* moves random arguments to where the function is hard */

  /* A real function sets one of these three. It returns 0 if its result is exact. */
  int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
  int (*general)(mpfr_ptr, const struct operands *, mpfr_rnd_t);
  double low, high; /* where most of its samples should lie */
  int most_count; /* an int argument is a count up to this, and not any int */
  bool has_zeros; /* away from 0 and 1, where they must be searched for */
  const char *second; /* the reference for a second result */
};

#define ARGUMENT(name, index) \
  NUMBER(name); \
  decode(name, call->types[index], call->bits[index])
#define UNARY(name) static int name(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode)
#define BINARY(name) static int name(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode)
#define GENERAL(name) \
  static int name(mpfr_ptr result, __attribute__((unused)) const struct operands *call, \
      __attribute__((unused)) mpfr_rnd_t mode)
#define ON(from, to) .low = (from), .high = (to)

#define OFFER(table) \
  __attribute__((constructor)) static void offer(void) { \
    offer_references(table, sizeof(table) / sizeof *(table)); \
  }
void offer_references(const struct reference *table, size_t count);
const struct reference *reference_named(const char *name);

/* A real function's value, rounded to odd so that it can be rounded again. Returns whether exact.
 */
bool evaluate(mpfr_t result, const struct call *call);
uint64_t expected_result(const struct call *call);
/* Maps results that count as equal to the same bits. */
uint64_t canonical_result(const struct call *call, uint64_t bits);

#endif
