/* Each checks one entry of a list on the device, prints what is wrong, and says if all was right.
 */
#ifndef TESTS_SUITES_H
#define TESTS_SUITES_H

#include "tables.h"

/* `thorough` is for the typed functions; the other spellings only pass their arguments on. */
bool check_values(const struct entry *entry, uint64_t number, bool thorough);
bool check_warp(const struct entry *entry, uint64_t number, bool thorough);
bool check_atomic(const struct entry *entry, uint64_t number, bool thorough);

/* Checks nothing: it prints a digest of the results, to compare with those of CUDA. */
bool print_digest(const struct entry *entry, uint64_t number, bool thorough);

#endif
