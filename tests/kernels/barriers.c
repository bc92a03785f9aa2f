/* Barriers that an optimizer is tempted to copy, or to move an access across. */
#include "../../examples/launch/kernel.h"

#include <devmint/sync.h>
#include <devmint/warp.h>

KERNEL void between_branches(GLOBAL dvm_u32 *p) {
  const dvm_u32 t = THREAD_IN_BLOCK;
  const dvm_u32 odd = p[t] & 1;
  if (odd) {
    p[100 + t] = 0x40 + t;
  }
  dvm_barrier();
  if (odd) {
    p[t] = p[100 + ((t + 2) % 8)];
  }
}

#define RELOAD(head, wait) \
  head(GLOBAL dvm_u32 *__restrict__ p) { \
    const dvm_u32 t = THREAD_IN_BLOCK; \
    const dvm_u32 before = p[t]; \
    wait; \
    p[t ^ 1] = before + 100; \
    wait; \
    p[t] += 1000; \
  }
RELOAD(KERNEL void restrict_across_barriers, dvm_barrier())
RELOAD(KERNEL void restrict_across_warp_barriers, dvm_warp_barrier(DVM_FULL_MASK))
RELOAD(DVM_INLINE void reload, dvm_barrier())

KERNEL void restrict_in_a_helper(GLOBAL dvm_u32 *p) {
  reload(p);
}
