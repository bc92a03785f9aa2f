/* Inputs with their true results. They are the same on every run, and are kept in files. */
#ifndef TESTS_MATH_SAMPLES_H
#define TESTS_MATH_SAMPLES_H

#include "reference.h"

#include <stddef.h>

/* However many samples are asked for, these come first. Digests cover just them. */
enum { FIRST_SAMPLES = 1500 };

/* Its types are scalars. */
struct function {
  const struct reference *reference;
  int arguments, results;
  const struct type *argument[MOST_ARGUMENTS], *result[MOST_RESULTS];
};

struct truth {
  long double value;
  uint64_t nearest;
  bool exact;
};

struct sample {
  uint64_t argument[MOST_ARGUMENTS];
  struct truth result[MOST_RESULTS];
};

/* Read from `folder` if another run has made them. A lone 16-bit argument has a sample for each
 * value, which `count` may ask for. */
const struct sample *map_samples(const char *folder, const struct function *function, size_t count);
void unmap_samples(const struct sample *samples, size_t count);
bool takes_16_bits(const struct function *function);

#endif
