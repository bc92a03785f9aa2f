/* Error bounds, as gen/bounds.py reads them from the spec, and whether a result meets one. */
#ifndef TESTS_MATH_BOUND_H
#define TESTS_MATH_BOUND_H

#include "samples.h"

enum unit { ULP, ABSOLUTE, RELATIVE, EXACT, UNITS };
enum { MOST_PARTS = 4 };

struct clause {
  int ranges, limits;
  struct range {
    int argument;
    bool magnitude;
    double low, high;
  } range[MOST_PARTS];
  struct limit {
    enum unit unit;
    double base, slope;
    int argument;
  } limit[MOST_PARTS];
};

struct bound {
  /* The hardware's approximations keep infinities and NaN, but not the rest of C's Annex F. */
  bool is_fast;
  int clauses;
  struct clause clause[MOST_PARTS];
};

long double value_of(const struct type *type, uint64_t bits);
/* Whether `got` will do as result number `which`. Raises `worst` for the unit that decided. */
bool meets(const struct bound *bound, const struct function *function, const struct sample *sample,
    int which, uint64_t got, double worst[UNITS]);

#endif
