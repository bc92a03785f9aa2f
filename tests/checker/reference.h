/* What each function must return, from MPFR and exact integer arithmetic. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "number.h"

enum { MOST_ARGUMENTS = 4 };

struct call {
  const struct reference *reference;
  const struct type *result;
  int count;
  const struct type *types[MOST_ARGUMENTS];
  uint64_t bits[MOST_ARGUMENTS];
};

enum {
  KEEPS_PAYLOAD = 1, /* a NaN result has given bits */
  WHOLE_PAIRS = 2, /* it is not applied lane by lane */
  ZEROS_TIE = 4, /* either zero may be the result */
  MAY_FLUSH = 8, /* an atomic float addition */
  ALWAYS_STEERED = 16, /* `steer` also keeps the arguments within its domain */
};

/* An atomic's reference is named with an underscore first, and takes the cell, the value, and
 * what a compare-and-swap expects. `steer` moves random arguments to where the function is hard. */
struct reference {
  const char *name;
  uint64_t (*compute)(const struct call *call);
  int parameter;
  unsigned flags;
  void (*steer)(struct call *call);
};

#define ARGUMENT(name, index) \
  NUMBER(name); \
  decode(name, call->types[index], call->bits[index])

/* Each ends with an entry that has no name. */
extern const struct reference INTEGER_REFERENCES[], ARITHMETIC_REFERENCES[];

const struct reference *reference_named(const char *name);
uint64_t expected_result(const struct call *call);
/* Maps results that count as equal to the same bits. */
uint64_t canonical_result(const struct call *call, uint64_t bits);

#endif
