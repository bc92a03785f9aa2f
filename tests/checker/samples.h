/* Inputs for a bounded function, with their true results. They are the same on every run. */
#ifndef TESTS_SAMPLES_H
#define TESTS_SAMPLES_H

#include "plan.h"

#include <stddef.h>

/* However many samples are asked for, these come first. Digests cover just them. */
enum { FIRST_SAMPLES = 1500 };

struct truth {
  long double value;
  uint64_t nearest;
  bool exact;
};

struct sample {
  uint64_t argument[MOST_ARGUMENTS];
  struct truth result[MOST_RESULTS];
};

/* A lone 16-bit argument has a sample for each value, which `count` may ask for. */
void make_samples(const struct function *function, struct sample *samples, size_t count);
/* Gives a sample the results of its arguments. */
void solve(const struct function *function, struct sample *sample);
bool takes_16_bits(const struct function *function);

#endif
