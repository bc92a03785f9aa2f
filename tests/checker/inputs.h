/* Edge values, and seeded random ones that favour ties. The same on every run and every target. */
#ifndef TESTS_INPUTS_H
#define TESTS_INPUTS_H

#include "number.h"

#include <stddef.h>

enum { MOST_EDGES = 1024 };

/* Each adds to a digest. */
uint64_t mix(uint64_t digest, uint64_t bits);
uint64_t hash_of(uint64_t digest, const char *text);

void seed_inputs(uint64_t seed);
uint64_t random_bits(void);
uint64_t random_below(uint64_t limit);
uint64_t random_value(const struct type *type);

/* Few enough to try in every combination. */
size_t special_values(const struct type *type, uint64_t values[MOST_EDGES]);
/* The special values, and the neighbours of each power of two near an integer type's range. */
size_t edge_values(const struct type *type, uint64_t values[MOST_EDGES]);

/* The value with any signalling NaN made quiet. */
uint64_t quieted(const struct type *type, uint64_t bits);

#endif
