/* All that chipStar declares of atomicMax, and the call for which it had no overload. */
#define DECLARE_MAX(T) \
  __attribute__((device)) inline T atomicMax(T *address, T value) { \
    return __scoped_atomic_fetch_max(address, value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE); \
  }
DECLARE_MAX(int)
DECLARE_MAX(unsigned)
DECLARE_MAX(unsigned long long)

#include <devmint/fill.h>

#include "self_check.h"

__attribute__((device)) double largest = -8.0;

KERNEL void atomic_max_on_a_global_double(word *report) {
  EXPECT(atomicMax(&largest, opaque(-3.0)) == -8.0);
  EXPECT(atomicMax(&largest, opaque(2.5F)) == -3.0);
  EXPECT(atomicMax(&largest, 1) == 2.5 && largest == 2.5);
  int *whole = reinterpret_cast<int *>(report + SELF_SCRATCH);
  EXPECT(atomicMax(whole, 7U) == 0 && *whole == 7);
}
