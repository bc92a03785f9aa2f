/* For amdgcn's IR on the host, where reading a hardware register gives that register's number. */
#include <devmint/grid.h>
#include <devmint/warp.h>

#include "self_check.h"

enum { HW_ID = 4, XCC_ID = 20, HW_ID1 = 23 };

KERNEL void chip_is_known(GLOBAL word *report) {
#if defined(__GFX11__)
  EXPECT_IN_EACH(dvm_processor_index() == HW_ID1);
#elif defined(__gfx942__)
  EXPECT_IN_EACH(dvm_processor_index() == (XCC_ID << 8 | HW_ID));
#else
  EXPECT_IN_EACH(dvm_processor_index() == HW_ID);
#endif
  const dvm_u32 lane = dvm_lane();
  EXPECT_IN_EACH(dvm_shuffle_xor_u32(DVM_FULL_MASK, lane, 33, 64) == (lane ^ 33));
}
