/* What the checker sends to an executor. The buffer follows, and comes back as the answer. */
#ifndef TESTS_REQUEST_H
#define TESTS_REQUEST_H

#include "../../examples/launch/launch.h"

#include <stdint.h>

struct request {
  char kernel[52];
  struct launch_shape shape;
  uint32_t words;
};

#endif
