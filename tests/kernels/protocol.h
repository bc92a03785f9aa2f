/* The buffers that the checker gives to kernels: 64-bit words, a header and then rows. */
#ifndef TESTS_PROTOCOL_H
#define TESTS_PROTOCOL_H

/* What `describe` writes. */
enum { DESCRIBE_FUNCTIONS, DESCRIBE_LONG_BITS, DESCRIBE_CHAR_IS_SIGNED, DESCRIBE_WORDS };

/* The header. Atomics come in groups of rows; a block takes a whole group, with its own slice of
 * the cells, which follow the rows. */
enum {
  HEADER_FUNCTION,
  HEADER_ROWS,
  HEADER_STRIDE,
  HEADER_GROUPS,
  HEADER_GROUP_WORDS,
  HEADER_PLACE,
  HEADER_WORDS = 8
};
/* Where the cells are, and whether the pointer to them is generic. */
enum { PLACE_GENERIC_GLOBAL, PLACE_GENERIC_SHARED, PLACE_GLOBAL, PLACE_SHARED, PLACES };

/* A row of values is the arguments, which the results replace. Its words are the stride, which for
 * a warp function or an atomic is ROW_WORDS. */
enum { ROW_WORDS = 4 };
/* What a function stores through a pointer is mixed into its result, times these. */
enum { THIRD_OUTPUT = 0x1234, FOURTH_OUTPUT = 0x5a5a };
/* The last word of a lane that sits a warp function out. */
#define IDLE_LANE 0x1d1e1d1e1d1e1d1eULL

/* A row of an atomic. The old value replaces ATOMIC_VALUE. */
enum { ATOMIC_VALUE, ATOMIC_EXPECTED, ATOMIC_OFFSET, ATOMIC_MODE };
enum { MODE_ORDER_MASK = 7, MODE_SCOPE_SHIFT = 3, MODE_SCOPE_MASK = 3, MODE_SKIP = 32 };
enum { MOST_SHARED_WORDS = 512 };

/* What a kernel that checks itself writes: the line of its first failure, and what it got there. */
enum { SELF_CHECKS, SELF_FAILURES, SELF_LINE, SELF_GOT, SELF_SCRATCH = 8, SELF_WORDS = 16384 };
/* What it is told: the lanes of a warp, and the shape of a launch in three dimensions. */
enum { SELF_LANES = SELF_GOT + 1 };
#define CUBE_BLOCKS 2, 3, 4
#define CUBE_THREADS 7, 6, 5

#endif
