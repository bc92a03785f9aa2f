/* Message passing through a relaxed atomic that a warp may combine, with and without fences. */
#ifndef TESTS_LITMUS_H
#define TESTS_LITMUS_H

#include <stdint.h>

enum { BLOCKS = 64, THREADS = 64, ALL = BLOCKS * THREADS, ROUNDS = 64 };

struct round {
  uint64_t flag[16]; /* a cache line of its own */
  uint32_t message[ALL];
};

struct litmus {
  uint32_t fenced, read, stale, ignored;
  struct round rounds[ROUNDS];
};

/* X(name, type, a call that leaves thread `own`'s mark in *flag and gives the old value) */
#define MARKS(X) \
  X(max_f32, dvm_f32, dvm_atomic_max_f32(flag, (dvm_f32)(own + 1))) \
  X(max_f64, dvm_f64, dvm_atomic_max_f64(flag, (dvm_f64)(own + 1))) \
  X(max_u16, dvm_u16, dvm_atomic_max_u16(flag, (dvm_u16)(own + 1))) \
  X(exch_u16, dvm_u16, dvm_atomic_exch_u16(flag, (dvm_u16)(own + 1)))

/* The same for calls that count the threads. */
#define COUNTS(X) \
  X(add_u16, dvm_u16, dvm_atomic_add_u16(flag, 1)) \
  X(inc_u64, dvm_u64, dvm_atomic_inc_u64(flag, ALL))

#endif
