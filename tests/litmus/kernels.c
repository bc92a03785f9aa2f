#include "../../examples/launch/kernel.h"
#include "litmus.h"

#include <devmint/atomic.h>
#include <devmint/sync.h>

/* Reads every message before it is written, so that a cache has something stale to give. */
DEVICE_FUNCTION void warm(GLOBAL struct litmus *test, GLOBAL struct round *round) {
  dvm_u32 sum = 0;
  for (dvm_u32 i = THREAD_IN_BLOCK; i < ALL; i += THREADS) {
    sum += round->message[i];
  }
  if (sum > ALL) {
    test->ignored = sum;
  }
}

DEVICE_FUNCTION void fence_if_asked(GLOBAL const struct litmus *test) {
  if (test->fenced) {
    dvm_fence_device();
  }
}

DEVICE_FUNCTION void expect_messages(
    GLOBAL struct litmus *test, GLOBAL struct round *round, dvm_u32 first, dvm_u32 end) {
  dvm_u32 stale = 0;
  for (dvm_u32 sender = first; sender < end; sender++) {
    stale += round->message[sender] == 0;
  }
  dvm_atomic_add_u32(&test->read, end - first);
  dvm_atomic_add_u32(&test->stale, stale);
}

#define LITMUS(name, Flag, call, is_informed, first, end) \
  KERNEL void name(GLOBAL struct litmus *test) { \
    const dvm_u32 own = THREAD_IN_GRID; \
    for (GLOBAL struct round *round = test->rounds; round < test->rounds + ROUNDS; round++) { \
      GLOBAL Flag *flag = (GLOBAL Flag *)round->flag; \
      warm(test, round); \
      round->message[own] = 1; \
      fence_if_asked(test); \
      const dvm_u32 old = (dvm_u32)(call); \
      fence_if_asked(test); \
      if (is_informed) { \
        expect_messages(test, round, first, end); \
      } \
    } \
  }

/* Who sees a thread's mark must see its message, and the last to count must see them all. */
#define BY_MARK(name, Flag, call) LITMUS(name, Flag, call, old != 0, old - 1, old)
#define BY_COUNT(name, Flag, call) LITMUS(name, Flag, call, old == ALL - 1, 0, ALL)
MARKS(BY_MARK)
COUNTS(BY_COUNT)
