/* Each judge runs one function on the device, prints what is wrong, and says if all was right. */
#ifndef TESTS_JUDGES_H
#define TESTS_JUDGES_H

#include "plan.h"

/* main.c describes each. */
struct options {
  const char *plan, *only, *cache;
  bool thorough, contended, hard;
  size_t samples;
  double low, high;
};

extern struct options options;

bool check_exact(const struct function *function);
/* Also prints the name, a digest of the results, and the worst error in each unit. */
bool check_bounded(const struct function *function);
bool check_atomic(const struct function *function);
bool check_warp(const struct function *function);

/* Judges nothing: it prints a digest of an exact function's results, to compare with CUDA's. */
void print_digest(const struct function *function);
/* Prints the results at special values, or with a `peer` that did, how they differ from those. */
void compare_edges(const struct function *function, FILE *peer);

#endif
