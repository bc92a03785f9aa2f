/* What the checker sends to an executor. The buffer follows, and comes back as the answer. */
#ifndef TESTS_REQUEST_H
#define TESTS_REQUEST_H

#include <stdint.h>

struct request {
  char kernel[52];
  uint32_t blocks, threads, words;
};

#endif
