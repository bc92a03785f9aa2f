/* For kernels that hold their own expected values. */
#ifndef TESTS_SELF_CHECK_H
#define TESTS_SELF_CHECK_H

#include "protocol.h"
#include "words.h"

DEVICE_FUNCTION void record(GLOBAL word *report, int line, int holds, word got) {
  report[SELF_CHECKS]++;
  if (!holds && report[SELF_FAILURES]++ == 0) {
    report[SELF_LINE] = (word)line;
    report[SELF_GOT] = got;
  }
}

#define EXPECT(condition) record(report, __LINE__, condition, 0)

#endif
