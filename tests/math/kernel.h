/* What surrounds the calls that kernels.py writes. A row holds the arguments, then the results. */
#ifndef TESTS_MATH_KERNEL_H
#define TESTS_MATH_KERNEL_H

#include "../kernels/protocol.h"
#include "../kernels/words.h"

/* A function each, since backends take minutes over one that holds them all. */
#define ENTRY static ON_DEVICE __attribute__((noinline)) void

DEVICE_FUNCTION void call_entry(word index, GLOBAL word *row);

KERNEL void values(GLOBAL word *header) {
  for (word i = THREAD_IN_GRID; i < header[HEADER_ROWS]; i += THREADS_IN_GRID) {
    call_entry(header[HEADER_FUNCTION], header + HEADER_WORDS + i * header[HEADER_GROUP_WORDS]);
  }
}

#endif
