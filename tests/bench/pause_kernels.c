#include "../../examples/launch/kernel.h"

/* Keeps the GPU busy while the host queues the timed kernel, so that the events time only that. */
KERNEL void pause(void) {
  const long long start = __nvvm_read_ptx_sreg_clock64();
  while (__nvvm_read_ptx_sreg_clock64() - start < 200000) {
  }
}
