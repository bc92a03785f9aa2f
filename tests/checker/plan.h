/* The functions of a module, as tests/harness/calls.py describes them, a line for each. */
#ifndef TESTS_PLAN_H
#define TESTS_PLAN_H

#include "reference.h"

#include <stdio.h>

enum judge { JUDGE_EXACT, JUDGE_BOUNDED, JUDGE_ATOMIC, JUDGE_WARP, JUDGES };
enum scope { AT_BLOCK, AT_DEVICE, AT_SYSTEM, AT_ANY, SCOPES };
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

struct function {
  enum judge judge;
  uint64_t number; /* its line, and its case in the kernels */
  const char *name, *reference_name;
  const struct reference *reference; /* but not for a warp function */
  int arguments, results;
  const struct type *argument[MOST_ARGUMENTS], *result[MOST_RESULTS];
  enum scope scope; /* of an atomic */
  /* A bounded function's types are scalars. With two lanes, it takes pairs of them. */
  int lanes;
  struct bound bound;
};

struct plan {
  struct function *functions;
  size_t count;
};

struct plan read_plan(const char *path);
/* A call with the function's types and reference, and no arguments yet. */
struct call call_of(const struct function *function);
/* Of its reference and the formats of its types, which decide its results. */
uint64_t hash_of_meaning(const struct function *function);
void print_function(FILE *stream, const struct function *function);

#endif
