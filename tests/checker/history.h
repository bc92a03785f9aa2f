/* Whether what happened to one cell fits some serial order. */
#ifndef TESTS_HISTORY_H
#define TESTS_HISTORY_H

#include <stddef.h>
#include <stdint.h>

/* One atomic: the value that it returned, and the one that it must then have left. */
struct step {
  uint64_t from, to;
};

/* NULL if the steps can be put in a chain from `first` to `last`, and otherwise what is wrong. */
const char *history_fault(const struct step *steps, size_t count, uint64_t first, uint64_t last);

#endif
