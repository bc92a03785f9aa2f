/* Times the host's atomics beside C11's, uncontended. */
#include <devmint/atomic.h>

#include "host_timing.h"

#include <stdatomic.h>

#define RELAXED memory_order_relaxed

static volatile double sink;

#define TIMED(name, T, call) \
  static void name(void) { \
    static T cell; \
    static dvm_u32 total; \
    double sum = 0; \
    for (dvm_u32 i = 0; i < CALLS; i++) { \
      const dvm_u32 value = ++total; \
      sum += (double)(call); \
    } \
    sink = sum; \
  }

/* C11 has no such function, so a program would write this loop. */
static dvm_u32 loop_max(_Atomic dvm_u32 *cell, dvm_u32 value) {
  dvm_u32 old = atomic_load_explicit(cell, RELAXED);
  while (
      old < value && !atomic_compare_exchange_weak_explicit(cell, &old, value, RELAXED, RELAXED)) {
  }
  return old;
}

static dvm_u32 old_after_cas(_Atomic dvm_u32 *cell, dvm_u32 expected, dvm_u32 desired) {
  atomic_compare_exchange_strong_explicit(cell, &expected, desired, RELAXED, RELAXED);
  return expected;
}

/* clang-format off */
#define EACH(X) \
  X(add_u8, dvm_u8, dvm_atomic_add(&cell, (dvm_u8)value), atomic_fetch_add_explicit(&cell, (dvm_u8)value, RELAXED)) \
  X(add_u32, dvm_u32, dvm_atomic_add(&cell, value), atomic_fetch_add_explicit(&cell, value, RELAXED)) \
  X(sub_u64, dvm_u64, dvm_atomic_sub(&cell, value), atomic_fetch_sub_explicit(&cell, value, RELAXED)) \
  X(xor_u32, dvm_u32, dvm_atomic_xor(&cell, value), atomic_fetch_xor_explicit(&cell, value, RELAXED)) \
  X(exch_u32, dvm_u32, dvm_atomic_exch(&cell, value), atomic_exchange_explicit(&cell, value, RELAXED)) \
  X(cas_u32, dvm_u32, dvm_atomic_cas(&cell, value - 1, value), old_after_cas(&cell, value - 1, value)) \
  X(max_u32, dvm_u32, dvm_atomic_max(&cell, value), loop_max(&cell, value)) \
  X(add_f64, double, dvm_atomic_add(&cell, (double)value), cell += value)
/* clang-format on */

#define BOTH(name, T, ours, c11) TIMED(ours_##name, T, ours) TIMED(c11_##name, _Atomic T, c11)
EACH(BOTH)

int main(void) {
#define COMPARE(name, ...) compare("atomic_" #name, ours_##name, c11_##name, 1.05);
  EACH(COMPARE)
  return 0;
}
