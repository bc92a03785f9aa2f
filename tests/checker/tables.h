/* The lists, as the checker sees them. An entry's place is its number in the kernels. */
#ifndef TESTS_TABLES_H
#define TESTS_TABLES_H

#include "reference.h"

#include <stddef.h>

enum scope { AT_BLOCK, AT_DEVICE, AT_SYSTEM, AT_ANY };

struct entry {
  const char *function, *reference, *result, *arguments[MOST_ARGUMENTS];
  enum scope scope;
};

struct table {
  const struct entry *entries;
  size_t count;
};

struct table value_table(uint64_t list);
struct table atomic_table(uint64_t list);

/* A call with the entry's types and reference, and no arguments yet. */
struct call call_of(const struct entry *entry);
void print_entry(const struct entry *entry);

#endif
