/* The amdgcn intrinsics, for its IR when that is run on the host. harness/retarget.py renames
 * llvm.amdgcn.a.b to amdgcn_a_b. */
#include "../../examples/launch/host.h"

#include <stdint.h>

uint32_t amdgcn_workitem_id_x(void) {
  return host_place()->thread;
}

uint32_t amdgcn_workgroup_id_x(void) {
  return host_place()->block;
}

void amdgcn_s_barrier(void) {
  host_barrier();
}

/* The start of the implicit kernel arguments, as code object version 5 lays them out. */
const void *amdgcn_implicitarg_ptr(void) {
  static _Thread_local struct {
    uint32_t blocks[3];
    uint16_t threads[3], remainder[3];
  } arguments;
  arguments.blocks[0] = host_place()->blocks;
  arguments.threads[0] = (uint16_t)host_place()->threads;
  return &arguments;
}
