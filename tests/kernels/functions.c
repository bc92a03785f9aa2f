/* Calls every function of one list, on every target, as C or as C++. Build it with one of
 * -DTEST_TYPED, -DTEST_GENERIC and -DTEST_COMPAT. */
#if defined(TEST_COMPAT)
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

#define CASE(first, R, call) \
  case __COUNTER__ - (first): { \
    ASSERT_TYPE(call, type_##R); \
    return put_##R(call); \
  }

#define V1(function, reference, R, A) CASE(FIRST_VALUE, R, function(get_##A(a)))
#define V2(function, reference, R, A, B) CASE(FIRST_VALUE, R, function(get_##A(a), get_##B(b)))

enum { FIRST_VALUE = __COUNTER__ + 1 };
DEVICE_FUNCTION word call_value(word function, word a, word b) {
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
    row[0] = call_value(function, row[0], row[1]);
  }
}

#define CELL(T) (DVM_GENERIC type_##T *)cell
#define ORDER_AND_SCOPE_ANY order, scope
#define ORDER_AND_SCOPE_DEVICE DVM_ORDER_ACQ_REL, DVM_SCOPE_DEVICE
#define APPLY(function, ...) function(__VA_ARGS__)
#define RMW_CALL(function, T, at) function(CELL(T), get_##T(value))
#define CAS_CALL(function, T, at) function(CELL(T), get_##T(expected), get_##T(value))
#define RMW_AT_CALL(function, T, at) APPLY(function, CELL(T), get_##T(value), ORDER_AND_SCOPE_##at)
#define CAS_AT_CALL(function, T, at) APPLY(function, CELL(T), get_##T(expected), get_##T(value), ORDER_AND_SCOPE_##at)
#define ATOMIC(function, reference, T, form, at) CASE(FIRST_ATOMIC, T, form##_CALL(function, T, at))

/* Inlined into each kernel below, so that the backend sees each address space for what it is. */
enum { FIRST_ATOMIC = __COUNTER__ + 1 };
INLINE word call_atomic(word function, DVM_GENERIC void *cell, word value, word expected, word mode) {
  __attribute__((unused)) const dvm_order order = (dvm_order)(mode & MODE_ORDER_MASK);
  __attribute__((unused)) const dvm_scope scope = (dvm_scope)(mode >> MODE_SCOPE_SHIFT & MODE_SCOPE_MASK);
  switch (function) {
    ATOMICS
  default:
    return 0;
  }
}
enum { ATOMIC_COUNT = __COUNTER__ - FIRST_ATOMIC };

INLINE GLOBAL word *cells_of(GLOBAL word *header, word group) {
  const word rows = header[HEADER_GROUPS] * header[HEADER_ROWS];
  return header + HEADER_WORDS + rows * ROW_WORDS + group * header[HEADER_GROUP_WORDS];
}

INLINE void run_group(GLOBAL word *header, word group, DVM_GENERIC word *cells) {
  const word function = header[HEADER_FUNCTION];
  const word rows = header[HEADER_ROWS];
  for (word i = THREAD_IN_BLOCK; i < rows; i += THREADS_IN_BLOCK) {
    GLOBAL word *row = header + HEADER_WORDS + (group * rows + i) * ROW_WORDS;
    if (!(row[ATOMIC_MODE] & MODE_SKIP)) {
      DVM_GENERIC char *cell = (DVM_GENERIC char *)cells + row[ATOMIC_OFFSET];
      row[ATOMIC_VALUE] = call_atomic(function, cell, row[ATOMIC_VALUE], row[ATOMIC_EXPECTED], row[ATOMIC_MODE]);
    }
  }
}

INLINE void copy_words(DVM_GENERIC word *to, const DVM_GENERIC word *from, word count) {
  BLOCK_BARRIER();
  for (word i = THREAD_IN_BLOCK; i < count; i += THREADS_IN_BLOCK) {
    to[i] = from[i];
  }
  BLOCK_BARRIER();
}

/* `shared` holds a copy of the group's cells, which is used if `in_shared`. */
INLINE void run_groups(GLOBAL word *header, DVM_GENERIC word *shared, word in_shared) {
  for (word group = BLOCK_IN_GRID; group < header[HEADER_GROUPS]; group += BLOCKS_IN_GRID) {
    DVM_GENERIC word *global = cells_of(header, group);
    const word copied = in_shared ? header[HEADER_GROUP_WORDS] : 0;
    copy_words(shared, global, copied);
    run_group(header, group, in_shared ? shared : global);
    copy_words(global, shared, copied);
  }
}

KERNEL void atomics_generic(GLOBAL word *header) {
  SHARED word shared[MOST_SHARED_WORDS];
  run_groups(header, shared, header[HEADER_IN_SHARED]);
}

#ifdef TEST_TYPED
KERNEL void atomics_shared(GLOBAL word *header) {
  SHARED word shared[MOST_SHARED_WORDS];
  run_groups(header, shared, 1);
}

KERNEL void atomics_global(GLOBAL word *header) {
  for (word group = BLOCK_IN_GRID; group < header[HEADER_GROUPS]; group += BLOCKS_IN_GRID) {
    run_group(header, group, cells_of(header, group));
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
