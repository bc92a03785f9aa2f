/* An executor, as the checker sees it. */
#ifndef TESTS_DEVICE_H
#define TESTS_DEVICE_H

#include "../../examples/launch/launch.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct device {
  unsigned blocks, threads, lanes;
  const char *running; /* what to blame for a hang */
  /* What the hardware or the ABI is allowed, each as the manual says. */
  bool flushes_in_atomic_add, quiets_nans;
};

extern struct device device;

void device_start(char **command);
/* Exits if the executor dies, or hangs. `serial` runs a single thread. */
void device_run(const char *kernel, bool serial, uint64_t *words, size_t count);
void device_run_3d(const char *kernel, struct launch_shape shape, uint64_t *words, size_t count);
/* Calls a function on each row of `stride` words. The rows follow room for the header. */
void device_run_rows(uint64_t function, uint64_t *buffer, size_t rows, size_t stride);
/* Returns the executor's exit status. */
int device_stop(void);

#endif
