/* Release and acquire at work: each thread writes a plain word and then counts itself in, and the
 * last to arrive must see all of those words. No thread waits, so none can starve another. */
#include <devmint/atomic.h>

#include "../../kernels/self_check.h"

#define LAST_SEES_ALL(T, order) \
  do { \
    GLOBAL word *written = next; \
    DVM_GENERIC word *counter = written + threads; \
    next += threads + 1; \
    written[THREAD_IN_GRID] = THREAD_IN_GRID + 1; \
    const type_##T before = \
        dvm_atomic_add_explicit_##T((DVM_GENERIC type_##T *)counter, 1, order, DVM_SCOPE_DEVICE); \
    if ((word)before == threads - 1) { \
      word sum = 0; \
      for (word i = 0; i < threads; i++) { \
        sum += written[i]; \
      } \
      EXPECT_IN_EACH(sum == threads * (threads + 1) / 2); \
    } \
  } while (0)

KERNEL void last_thread_sees_every_write(GLOBAL word *report) {
  const word threads = THREADS_IN_GRID;
  GLOBAL word *next = report + SELF_SCRATCH;
  LAST_SEES_ALL(u32, DVM_ORDER_ACQ_REL);
  LAST_SEES_ALL(u16, DVM_ORDER_ACQ_REL);
  LAST_SEES_ALL(f64, DVM_ORDER_ACQ_REL);
  LAST_SEES_ALL(i64, DVM_ORDER_SEQ_CST);
}
