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

/* A kernel each, since PoCL's build time multiplies with every reduction in one. */
#define REDUCTION(name, call) \
  KERNEL void name(GLOBAL dvm_u32 *words) { \
    GLOBAL dvm_u32 *out = words + THREAD_IN_BLOCK; \
    const dvm_u32 own = (*out * 37) - 100; \
    RESULT(call); \
  }
REDUCTION(sum, dvm_reduce_add_u32(DVM_FULL_MASK, own))
REDUCTION(least, dvm_reduce_min_u32(DVM_FULL_MASK, own))
REDUCTION(greatest, dvm_reduce_max_u32(DVM_FULL_MASK, own))
REDUCTION(least_signed, dvm_reduce_min_i32(DVM_FULL_MASK, (dvm_i32)own))
REDUCTION(greatest_signed, dvm_reduce_max_i32(DVM_FULL_MASK, (dvm_i32)own))
REDUCTION(in_all, dvm_reduce_and_u32(DVM_FULL_MASK, own | 0x501))
REDUCTION(in_any, dvm_reduce_or_u32(DVM_FULL_MASK, own & 0xffff0))
REDUCTION(parity, dvm_reduce_xor_u32(DVM_FULL_MASK, own))
REDUCTION(odd_lanes, dvm_ballot(DVM_FULL_MASK, (dvm_i32)(own & 1)))
