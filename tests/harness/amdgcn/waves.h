/* What the models of instructions across lanes share. -DLANES gives the wave's size. */
#ifndef TESTS_HARNESS_AMDGCN_WAVES_H
#define TESTS_HARNESS_AMDGCN_WAVES_H

#include <stdint.h>

#ifndef LANES
#define LANES 64
#endif

enum { MOST_THREADS = 1024 };

struct meeting {
  uint64_t lanes;
  uint32_t values[LANES];
};

unsigned own_lane(void);

/* Waits for the lanes that are at this call. A lane that is not there gives 0. */
struct meeting meet(uint32_t value);

#endif
