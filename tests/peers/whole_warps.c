/* Warp functions that every lane calls, which is all that PoCL can run. Word i starts as i. */
#include "../../examples/launch/kernel.h"

#include <devmint/warp.h>

#define RESULT(call) \
  out += THREADS_IN_BLOCK; \
  *out = (dvm_u32)(call)

#define SHUFFLES(lane, width) \
  RESULT(dvm_shuffle_u32(DVM_FULL_MASK, own, lane, width)); \
  RESULT(dvm_shuffle_up_u32(DVM_FULL_MASK, own, (lane) & 31, width)); \
  RESULT(dvm_shuffle_down_u32(DVM_FULL_MASK, own, (lane) & 31, width)); \
  RESULT(dvm_shuffle_xor_u32(DVM_FULL_MASK, own, (lane) & 31, width))
#define IN_EACH_WIDTH(lane) \
  SHUFFLES(lane, 8); \
  SHUFFLES(lane, 32); \
  SHUFFLES(lane, dvm_warp_size())

KERNEL void shuffles(GLOBAL dvm_u32 *words) {
  GLOBAL dvm_u32 *out = words + THREAD_IN_BLOCK;
  const dvm_u32 own = *out;
  IN_EACH_WIDTH(1);
  IN_EACH_WIDTH(5);
  IN_EACH_WIDTH(13);
  IN_EACH_WIDTH(-1);
}

KERNEL void reductions(GLOBAL dvm_u32 *words) {
  GLOBAL dvm_u32 *out = words + THREAD_IN_BLOCK;
  const dvm_u32 own = (*out * 37) - 100;
  RESULT(dvm_reduce_add_u32(DVM_FULL_MASK, own));
  RESULT(dvm_reduce_min_u32(DVM_FULL_MASK, own));
  RESULT(dvm_reduce_max_u32(DVM_FULL_MASK, own));
  RESULT(dvm_reduce_min_i32(DVM_FULL_MASK, (dvm_i32)own));
  RESULT(dvm_reduce_max_i32(DVM_FULL_MASK, (dvm_i32)own));
  RESULT(dvm_reduce_and_u32(DVM_FULL_MASK, own | 0x501));
  RESULT(dvm_reduce_or_u32(DVM_FULL_MASK, own & 0xffff0));
  RESULT(dvm_reduce_xor_u32(DVM_FULL_MASK, own));
  RESULT(dvm_ballot(DVM_FULL_MASK, (dvm_i32)(own & 1)));
}
