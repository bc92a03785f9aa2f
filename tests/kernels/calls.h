/* What the calls that tests/harness/calls.py writes are made of, in C and C++ for every target. */
#ifndef TESTS_CALLS_H
#define TESTS_CALLS_H

#include "protocol.h"
#include "words.h"

#define UNUSED __attribute__((unused))

/* A function each, since backends take minutes over one that holds them all. */
#define ENTRY static ON_DEVICE __attribute__((noinline))
#define VALUE_ENTRY(number) ENTRY void entry##number(GLOBAL word *row)
#define ATOMIC_ENTRY(number) ENTRY word entry##number(CELL_PARAMETERS)
#define CELL_PARAMETERS \
  UNUSED word place, DVM_GENERIC void *cell, UNUSED GLOBAL void *global, \
      UNUSED IN_SHARED void *shared, word value, UNUSED word expected, UNUSED word mode

#define CALL(R, call) \
  ASSERT_TYPE(call, type_##R); \
  row[0] = put_##R(call);

#define get_bool_out(place) (DVM_GENERIC dvm_bool *)&flag_##place
#define get_i32_out(place) (DVM_GENERIC int *)&number
#define CALL_WITH_OUTPUTS(R, call) \
  dvm_bool flag_2 = 0; \
  dvm_bool flag_3 = 0; \
  int number = 2; \
  CALL(R, call) \
  row[0] ^= (word)(flag_2 || number == 1) * THIRD_OUTPUT ^ \
      (word)(flag_3 || number == 0) * FOURTH_OUTPUT;

#define AT_ANY \
  (dvm_order)(mode & MODE_ORDER_MASK), (dvm_scope)(mode >> MODE_SCOPE_SHIFT & MODE_SCOPE_MASK)
#define AT_DEVICE DVM_ORDER_ACQ_REL, DVM_SCOPE_DEVICE

/* The typed functions also get pointers whose address space the backend can see. A mode that is
 * known here keeps those calls short. */
#if defined(TEST_NAMED_SPACES) && !DVM_SINGLE_SOURCE && !DVM_TARGET_HOST
#define RETURN_IN_NAMED_SPACE(function, T, ...) \
  { \
    UNUSED const word mode = DVM_ORDER_ACQ_REL | DVM_SCOPE_DEVICE << MODE_SCOPE_SHIFT; \
    if (place == PLACE_GLOBAL) { \
      return put_##T(function((GLOBAL type_##T *)global, __VA_ARGS__)); \
    } \
    if (place == PLACE_SHARED) { \
      return put_##T(function((IN_SHARED type_##T *)shared, __VA_ARGS__)); \
    } \
  }
#else
#define RETURN_IN_NAMED_SPACE(function, T, ...)
#endif

#define CALL_ATOMIC(function, T, ...) \
  ASSERT_TYPE(function((DVM_GENERIC type_##T *)cell, __VA_ARGS__), type_##T); \
  RETURN_IN_NAMED_SPACE(function, T, __VA_ARGS__) \
  /* The checker counts a cell's place from the low end of its word. */ \
  cell = (DVM_GENERIC char *)cell + \
      (IS_BIG_ENDIAN ? 8 - (int)sizeof(type_##T) - 2 * (int)((DVM_ADDRESS_TYPE)cell % 8) : 0); \
  value = in_memory_##T(value); \
  return in_memory_##T(put_##T(function((DVM_GENERIC type_##T *)cell, __VA_ARGS__)));

#endif
