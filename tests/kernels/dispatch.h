/* The kernels through which the checker reaches the entries of a file that tests/harness/calls.py
 * wrote. That file defines FUNCTION_COUNT, EACH_VALUE and perhaps EACH_ATOMIC, and ends with this.
 */
#include "calls.h"

KERNEL void describe(GLOBAL word *facts) {
  facts[DESCRIBE_FUNCTIONS] = FUNCTION_COUNT;
  facts[DESCRIBE_LONG_BITS] = sizeof(long) * 8;
  facts[DESCRIBE_CHAR_IS_SIGNED] = (char)-1 < 0;
}

#define VALUE_CASE(number) \
  case number: \
    entry##number(row); \
    break;

DEVICE_FUNCTION void call_value(word function, UNUSED GLOBAL word *row) {
  switch (function) {
    EACH_VALUE(VALUE_CASE)
  default:
    break;
  }
}

#ifdef TEST_WARPS
#define TAKES_PART(row) ((row)[3] != IDLE_LANE)
#else
#define TAKES_PART(row) 1
#endif

KERNEL void values(GLOBAL word *header) {
  const word function = header[HEADER_FUNCTION];
  const word rows = header[HEADER_ROWS];
  const word stride = header[HEADER_STRIDE];
  for (word i = THREAD_IN_GRID; i < rows; i += THREADS_IN_GRID) {
    GLOBAL word *row = header + HEADER_WORDS + i * stride;
    if (TAKES_PART(row)) {
      call_value(function, row);
    }
  }
}

#ifdef EACH_ATOMIC
#define ATOMIC_CASE(number) \
  case number: \
    return entry##number(place, cell, global, shared, value, expected, mode);

DEVICE_FUNCTION word call_atomic(word function, CELL_PARAMETERS) {
  switch (function) {
    EACH_ATOMIC(ATOMIC_CASE)
  default:
    return 0;
  }
}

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
