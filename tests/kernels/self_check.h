/* For kernels that hold their own expected values. */
#ifndef TESTS_SELF_CHECK_H
#define TESTS_SELF_CHECK_H

#include <devmint/atomic.h>

#include "protocol.h"
#include "words.h"

DEVICE_FUNCTION void record(GLOBAL word *report, int line, int holds, word got) {
  report[SELF_CHECKS]++;
  if (!holds && report[SELF_FAILURES]++ == 0) {
    report[SELF_LINE] = (word)line;
    report[SELF_GOT] = got;
  }
}

/* For kernels in which several threads check. */
DEVICE_FUNCTION void record_atomically(GLOBAL word *report, int line, int holds, word got) {
  dvm_atomic_add_u64(report + SELF_CHECKS, 1);
  if (!holds && dvm_atomic_add_u64(report + SELF_FAILURES, 1) == 0) {
    report[SELF_LINE] = (word)line;
    report[SELF_GOT] = got;
  }
}

#define EXPECT(condition) record(report, __LINE__, condition, 0)
#define EXPECT_IN_EACH(condition) record_atomically(report, __LINE__, condition, 0)

#ifdef __cplusplus
/* Keeps the compiler from working a case out by itself. */
template <class T> DEVICE_FUNCTION T opaque(T value) {
  const volatile T hidden = value;
  return hidden;
}
#endif

#endif
