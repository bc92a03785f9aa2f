/* The amdgcn intrinsics that concern a thread's place, for IR that is run on the host. */
#include "../../../examples/launch/host.h"

#include <stdbool.h>
#include <stdint.h>

static uint32_t along(unsigned number, const unsigned *shape, int axis) {
  for (int before = 0; before < axis; before++) {
    number /= shape[before];
  }
  return number % shape[axis];
}

#define AXIS(name, axis) \
  uint32_t amdgcn_workitem_id_##name(void) { \
    return along(host_place()->thread, host_place()->block_shape, axis); \
  } \
  uint32_t amdgcn_workgroup_id_##name(void) { \
    return along(host_place()->block, host_place()->grid_shape, axis); \
  }
AXIS(x, 0)
AXIS(y, 1)
AXIS(z, 2)

/* The start of the implicit kernel arguments, as code object version 5 lays them out. */
const void *amdgcn_implicitarg_ptr(void) {
  static _Thread_local struct {
    uint32_t blocks[3];
    uint16_t threads[3], remainder[3];
  } arguments;
  for (int axis = 0; axis < 3; axis++) {
    arguments.blocks[axis] = host_place()->grid_shape[axis];
    arguments.threads[axis] = (uint16_t)host_place()->block_shape[axis];
  }
  return &arguments;
}

/* The start of HSA's dispatch packet. */
const void *amdgcn_dispatch_ptr(void) {
  static _Thread_local struct {
    uint16_t header, setup, block[3], reserved;
    uint32_t threads[3];
  } packet;
  for (int axis = 0; axis < 3; axis++) {
    packet.block[axis] = (uint16_t)host_place()->block_shape[axis];
    packet.threads[axis] = packet.block[axis] * host_place()->grid_shape[axis];
  }
  return &packet;
}

void amdgcn_s_sleep(uint32_t naps) {
  (void)naps;
}

bool amdgcn_is_shared(const void *address) {
  (void)address;
  return false;
}

bool amdgcn_is_private(const void *address) {
  return amdgcn_is_shared(address);
}
