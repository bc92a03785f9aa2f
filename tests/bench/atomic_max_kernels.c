/* Three ways to take an atomic maximum, each in a kernel that uses the result. */
#include <devmint/atomic.h>

#include "../../examples/launch/kernel.h"

#define TIMED(name, T, call) \
  KERNEL void name(T *cells, const T *values, T *results, dvm_u32 mask) { \
    T *cell = cells + (THREAD_IN_GRID & mask); \
    const T value = values[THREAD_IN_GRID]; \
    results[THREAD_IN_GRID] = call; \
  }

/* The loop is the peer: it stops as soon as it sees a value that is no smaller. */
#define KERNELS(name, T, S) \
  DEVICE_FUNCTION T early_loop_##name(T *cell, T value) { \
    T old = *(volatile T *)cell; \
    while (old < value) { \
      const T found = dvm_atomic_cas(cell, old, value); \
      if (DVM_BIT_CAST(S, found) == DVM_BIT_CAST(S, old)) { \
        break; \
      } \
      old = found; \
    } \
    return old; \
  } \
  TIMED(devmint_##name, T, dvm_atomic_max(cell, value)) \
  TIMED(loop_##name, T, early_loop_##name(cell, value)) \
  TIMED(integer_##name, S, __atomic_fetch_max(cell, value, __ATOMIC_RELAXED)) \
  KERNEL void reset_##name(T *cells) { \
    cells[THREAD_IN_GRID] = -__builtin_inff(); \
  }

KERNELS(f32, float, dvm_i32)
KERNELS(f64, double, dvm_i64)
