/* Calls every function of one list, on every target, as C or as C++. Build it with one of
 * -DTEST_TYPED, -DTEST_GENERIC and -DTEST_COMPAT; or with -DTEST_CUDA, to call CUDA's own. With
 * -DTEST_WARP as well, the list is that of the warp functions. */
#if defined(TEST_WARP)
#include "../lists/warp.h"
#if defined(TEST_CUDA)
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#define LIST LIST_COMPAT_WARP
#define VALUES CUDA_WARP_VALUES
#elif defined(TEST_COMPAT)
#include <devmint/compat.h>
#define LIST LIST_COMPAT_WARP
#define VALUES CUDA_WARP_VALUES HIP_WARP_VALUES
#else
#include <devmint/warp.h>
#define LIST LIST_OWN_WARP
#define VALUES OWN_WARP_VALUES
#endif
#elif defined(TEST_CUDA)
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include "../lists/half.h"
#include "cuda_values.inc" /* the list for compat.h, with ABSENT for what CUDA lacks */
#define ABSENT(n) VALUE(absent_##n, u64, a)
#define LIST LIST_COMPAT
#define ATOMICS
#elif defined(TEST_COMPAT)
#include <devmint/compat.h>
#include "../lists/compat.h"
#define LIST LIST_COMPAT
#define ATOMICS COMPAT_ATOMICS
#if DVM_TARGET_HOST
#define VALUES COMPAT_VALUES
#else
#define VALUES COMPAT_VALUES LIBC_VALUES
#endif
#elif defined(TEST_GENERIC)
#include <devmint/devmint.h>
#include "../lists/generic.h"
#define LIST LIST_GENERIC
#define VALUES GENERIC_VALUES
#define ATOMICS GENERIC_ATOMICS
#else
#include <devmint/devmint.h>
#include "../lists/typed.h"
#define LIST LIST_TYPED
#define VALUES TYPED_VALUES
#define ATOMICS TYPED_ATOMICS
#endif

#include "protocol.h"
#include "words.h"

#define UNUSED __attribute__((unused))

/* Given strings with a digit for each function, only those with a 1 are called, and so compiled. */
#ifdef CHOSEN_VALUES
#define IS_CHOSEN(digits, number) (digits[number] == '1')
#else
#define IS_CHOSEN(digits, number) 1
#endif
#define CASE(digits, number, call) \
  case number: \
    return IS_CHOSEN(digits, number) ? call : 0;

/* A function each, since backends take minutes over one that holds them all. */
#define VALUE(name, R, call) \
  static ON_DEVICE UNUSED __attribute__((noinline)) word name( \
      UNUSED word a, UNUSED word b, UNUSED word c, UNUSED word d) { \
    ASSERT_TYPE(call, type_##R); \
    return put_##R(call); \
  }
#define VALUE_AND_OUTPUTS(name, R, call) \
  static ON_DEVICE UNUSED __attribute__((noinline)) word name( \
      word a, UNUSED word b, UNUSED word c, UNUSED word d) { \
    dvm_bool flag_c = 0; \
    dvm_bool flag_d = 0; \
    int number = 2; \
    ASSERT_TYPE(call, type_##R); \
    const word result = put_##R(call); \
    return result ^ (word)(flag_c || number == 1) * THIRD_OUTPUT ^ \
        (word)(flag_d || number == 0) * FOURTH_OUTPUT; \
  }
#define get_bool_out(place) (DVM_GENERIC dvm_bool *)&flag_##place
#define get_i32_out(place) (DVM_GENERIC int *)&number
#define OUT2(function, reference, R, A, B) \
  VALUE_AND_OUTPUTS(call_##function##_##A##_##B, R, function(get_##A(a), get_##B(b)))
#define OUT3(function, reference, R, A, B, C) \
  VALUE_AND_OUTPUTS(call_##function##_##A##_##B, R, function(get_##A(a), get_##B(b), get_##C(c)))
#define OUT4(function, reference, R, A, B, C, D) \
  VALUE_AND_OUTPUTS( \
      call_##function##_##A##_##B, R, function(get_##A(a), get_##B(b), get_##C(c), get_##D(d)))
#define V0(function, reference, R) VALUE(call_##function, R, function())
#define V1(function, reference, R, A) VALUE(call_##function##_##A, R, function(get_##A(a)))
#define V2(function, reference, R, A, B) \
  VALUE(call_##function##_##A##_##B, R, function(get_##A(a), get_##B(b)))
#define V3(function, reference, R, A, B, C) \
  VALUE(call_##function##_##A##_##B, R, function(get_##A(a), get_##B(b), get_##C(c)))
#define V4(function, reference, R, A, B, C, D) \
  VALUE(call_##function##_##A##_##B##_##C, R, \
      function(get_##A(a), get_##B(b), get_##C(c), get_##D(d)))
VALUES
#undef VALUE
#undef VALUE_AND_OUTPUTS
#define VALUE_AND_OUTPUTS VALUE

#define VALUE(name, R, call) CASE(CHOSEN_VALUES, __COUNTER__ - FIRST_VALUE, name(a, b, c, d))

enum { FIRST_VALUE = __COUNTER__ + 1 };
DEVICE_FUNCTION word call_value(word function, word a, word b, word c, word d) {
  switch (function) {
    VALUES
  default:
    return 0;
  }
}
enum { VALUE_COUNT = __COUNTER__ - FIRST_VALUE };

KERNEL void values(GLOBAL word *header) {
  const word function = header[HEADER_FUNCTION];
  const word rows = header[HEADER_ROWS];
  for (word i = THREAD_IN_GRID; i < rows; i += THREADS_IN_GRID) {
    GLOBAL word *row = header + HEADER_WORDS + i * ROW_WORDS;
    if (LIST < LIST_OWN_WARP || row[3] != IDLE_LANE) {
      row[0] = call_value(function, row[0], row[1], row[2], row[3]);
    }
  }
}

#ifdef TEST_WARP
enum { ATOMIC_COUNT };
#else
#define AT_ANY \
  (dvm_order)(mode & MODE_ORDER_MASK), (dvm_scope)(mode >> MODE_SCOPE_SHIFT & MODE_SCOPE_MASK)
#define AT_DEVICE DVM_ORDER_ACQ_REL, DVM_SCOPE_DEVICE
#define APPLY(function, ...) function(__VA_ARGS__)
#define RMW_CALL(function, T, cell, at) function(cell, get_##T(value))
#define CAS_CALL(function, T, cell, at) function(cell, get_##T(expected), get_##T(value))
#define RMW_AT_CALL(function, T, cell, at) APPLY(function, cell, get_##T(value), AT_##at)
#define CAS_AT_CALL(function, T, cell, at) \
  APPLY(function, cell, get_##T(expected), get_##T(value), AT_##at)

/* The typed functions also get pointers whose address space the backend can see. */
#if defined(TEST_TYPED) && !DVM_SINGLE_SOURCE && !DVM_TARGET_HOST
#define RETURN_IN_NAMED_SPACE(function, T, form) \
  if (place == PLACE_GLOBAL) { \
    return put_##T(form##_CALL(function, T, (GLOBAL type_##T *)global, DEVICE)); \
  } \
  if (place == PLACE_SHARED) { \
    return put_##T(form##_CALL(function, T, (IN_SHARED type_##T *)shared, DEVICE)); \
  }
#else
#define RETURN_IN_NAMED_SPACE(function, T, form)
#endif

#define CELL_PARAMETERS \
  UNUSED word place, DVM_GENERIC void *cell, UNUSED GLOBAL void *global, \
      UNUSED IN_SHARED void *shared, word value, UNUSED word expected, UNUSED word mode

#define ATOMIC(function, reference, T, form, at) \
  static ON_DEVICE UNUSED __attribute__((noinline)) word call_##function##_##T(CELL_PARAMETERS) { \
    ASSERT_TYPE(form##_CALL(function, T, (DVM_GENERIC type_##T *)cell, at), type_##T); \
    RETURN_IN_NAMED_SPACE(function, T, form) \
    /* The checker counts a cell's place from the low end of its word. */ \
    cell = (DVM_GENERIC char *)cell + \
        (IS_BIG_ENDIAN ? 8 - (int)sizeof(type_##T) - 2 * (int)((DVM_ADDRESS_TYPE)cell % 8) : 0); \
    value = in_memory_##T(value); \
    return in_memory_##T(put_##T(form##_CALL(function, T, (DVM_GENERIC type_##T *)cell, at))); \
  }
ATOMICS
#undef ATOMIC

#define ATOMIC(function, reference, T, form, at) \
  CASE(CHOSEN_ATOMICS, __COUNTER__ - FIRST_ATOMIC, \
      call_##function##_##T(place, cell, global, shared, value, expected, mode))

enum { FIRST_ATOMIC = __COUNTER__ + 1 };
DEVICE_FUNCTION word call_atomic(word function, CELL_PARAMETERS) {
  switch (function) {
    ATOMICS
  default:
    return 0;
  }
}
enum { ATOMIC_COUNT = __COUNTER__ - FIRST_ATOMIC };

DEVICE_FUNCTION void copy_words(DVM_GENERIC word *to, const DVM_GENERIC word *from, word count) {
  for (word i = THREAD_IN_BLOCK; i < count; i += THREADS_IN_BLOCK) {
    to[i] = from[i];
  }
}

KERNEL void atomics(GLOBAL word *header) {
  SHARED word shared[MOST_SHARED_WORDS];
  const word rows = header[HEADER_ROWS];
  const word place = header[HEADER_PLACE];
  const int in_shared = place == PLACE_SHARED || place == PLACE_GENERIC_SHARED;
  const word copied = in_shared ? header[HEADER_GROUP_WORDS] : 0;
  GLOBAL word *all_cells = header + HEADER_WORDS + header[HEADER_GROUPS] * rows * ROW_WORDS;
  for (word group = BLOCK_IN_GRID; group < header[HEADER_GROUPS]; group += BLOCKS_IN_GRID) {
    GLOBAL word *global = all_cells + group * header[HEADER_GROUP_WORDS];
    copy_words(shared, global, copied);
    BLOCK_BARRIER();
    for (word i = THREAD_IN_BLOCK; i < rows; i += THREADS_IN_BLOCK) {
      GLOBAL word *row = header + HEADER_WORDS + (group * rows + i) * ROW_WORDS;
      GLOBAL char *in_global = (GLOBAL char *)global + row[ATOMIC_OFFSET];
      IN_SHARED char *in_block = (IN_SHARED char *)shared + (in_shared ? row[ATOMIC_OFFSET] : 0);
      DVM_GENERIC char *cell =
          in_shared ? (DVM_GENERIC char *)in_block : (DVM_GENERIC char *)in_global;
      if (!(row[ATOMIC_MODE] & MODE_SKIP)) {
        row[ATOMIC_VALUE] = call_atomic(header[HEADER_FUNCTION], place, cell, in_global, in_block,
            row[ATOMIC_VALUE], row[ATOMIC_EXPECTED], row[ATOMIC_MODE]);
      }
    }
    BLOCK_BARRIER();
    copy_words(global, shared, copied);
  }
}
#endif

KERNEL void describe(GLOBAL word *facts) {
  facts[DESCRIBE_LIST] = LIST;
  facts[DESCRIBE_VALUES] = VALUE_COUNT;
  facts[DESCRIBE_ATOMICS] = ATOMIC_COUNT;
  facts[DESCRIBE_LONG_BITS] = sizeof(long) * 8;
  facts[DESCRIBE_CHAR_IS_SIGNED] = (char)-1 < 0;
}
