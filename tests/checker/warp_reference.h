/* What a function across a warp must give each lane, from the arguments of all of them. */
#ifndef TESTS_WARP_REFERENCE_H
#define TESTS_WARP_REFERENCE_H

#include "number.h"

enum { MOST_LANES = 64 };

struct warp {
  unsigned lanes;
  uint64_t active;
  const struct type *type; /* of the values */
  /* The lanes that take part with each, and its arguments after the mask. */
  uint64_t members[MOST_LANES], value[MOST_LANES], operand[MOST_LANES], width[MOST_LANES];
};

/* Returns false where the result is undefined. `name` has no _sync. */
bool expected_in_warp(const char *name, const struct warp *warp, unsigned lane, uint64_t *result);

#endif
