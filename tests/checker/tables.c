#include "tables.h"

#include "../kernels/protocol.h"
#include "../lists/compat.h"
#include "../lists/generic.h"
#include "../lists/typed.h"
#include "../lists/warp.h"

#include <stdio.h>

#define V0(function, reference, R) {#function, #reference, #R, {NULL}, AT_ANY},
#define V1(function, reference, R, A) {#function, #reference, #R, {#A}, AT_ANY},
#define V2(function, reference, R, A, B) {#function, #reference, #R, {#A, #B}, AT_ANY},
#define V3(function, reference, R, A, B, C) {#function, #reference, #R, {#A, #B, #C}, AT_ANY},
#define V4(function, reference, R, A, B, C, D) \
  {#function, #reference, #R, {#A, #B, #C, #D}, AT_ANY},
#define OUT2 V2
#define OUT3 V3
#define OUT4 V4
#define ATOMIC(function, reference, T, form, at) {#function, #reference, #T, {#T, #T, #T}, AT_##at},

static const struct entry TYPED_VALUE_ENTRIES[] = {TYPED_VALUES};
static const struct entry GENERIC_VALUE_ENTRIES[] = {GENERIC_VALUES};
static const struct entry COMPAT_VALUE_ENTRIES[] = {COMPAT_VALUES LIBC_VALUES};
static const struct entry OWN_WARP_ENTRIES[] = {OWN_WARP_VALUES};
static const struct entry COMPAT_WARP_ENTRIES[] = {CUDA_WARP_VALUES HIP_WARP_VALUES};
static const struct entry TYPED_ATOMIC_ENTRIES[] = {TYPED_ATOMICS};
static const struct entry GENERIC_ATOMIC_ENTRIES[] = {GENERIC_ATOMICS};
static const struct entry COMPAT_ATOMIC_ENTRIES[] = {COMPAT_ATOMICS};

#define TABLE(entries) {entries, sizeof(entries) / sizeof *(entries)}

struct table value_table(uint64_t list) {
  static const struct table tables[] = {TABLE(TYPED_VALUE_ENTRIES), TABLE(GENERIC_VALUE_ENTRIES),
      TABLE(COMPAT_VALUE_ENTRIES), TABLE(OWN_WARP_ENTRIES), TABLE(COMPAT_WARP_ENTRIES)};
  return tables[list];
}

struct table atomic_table(uint64_t list) {
  static const struct table tables[LISTS] = {
      TABLE(TYPED_ATOMIC_ENTRIES), TABLE(GENERIC_ATOMIC_ENTRIES), TABLE(COMPAT_ATOMIC_ENTRIES)};
  return tables[list];
}

struct call call_of(const struct entry *entry) {
  struct call call = {
      .reference = reference_named(entry->reference), .result = type_named(entry->result)};
  for (; call.count < MOST_ARGUMENTS && entry->arguments[call.count]; call.count++) {
    call.types[call.count] = type_named(entry->arguments[call.count]);
  }
  return call;
}

void print_entry(const struct entry *entry) {
  printf("%s %s", entry->result, entry->function);
  for (int i = 0; i < MOST_ARGUMENTS && entry->arguments[i]; i++) {
    printf(" %s", entry->arguments[i]);
  }
}
