/* What the lanes of a warp need in order to combine their updates. */
DVM_INLINE dvm_u32 dvm_impl_lane(void) {
  dvm_u32 lane;
  DVM_PURE
  __asm__("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

DVM_INLINE dvm_u32 dvm_impl_active_lanes(void) {
  dvm_u32 lanes;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("activemask.b32 %0;" : "=r"(lanes));
  return lanes;
}

DVM_INLINE dvm_u32 dvm_impl_highest_lane(dvm_u32 lanes) {
  dvm_u32 lane;
  DVM_PURE
  __asm__("bfind.u32 %0, %1;" : "=r"(lane) : "r"(lanes));
  return lane;
}

DVM_INLINE int dvm_impl_lanes_match(dvm_u32 lanes, dvm_u64 value) {
  dvm_u32 matching;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("match.all.sync.b64 %0, %1, %2;" : "=r"(matching) : "l"(value), "r"(lanes));
  return matching != 0;
}

DVM_INLINE dvm_u32 dvm_impl_matching_lanes(dvm_u32 lanes, dvm_u64 value) {
  dvm_u32 matching;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("match.any.sync.b64 %0, %1, %2;" : "=r"(matching) : "l"(value), "r"(lanes));
  return matching;
}

DVM_INLINE dvm_u32 dvm_impl_ballot(dvm_u32 lanes, int vote) {
  dvm_u32 ballot;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("{ .reg .pred p; setp.ne.s32 p, %1, 0; vote.sync.ballot.b32 %0, p, %2; }"
      : "=r"(ballot)
      : "r"(vote), "r"(lanes));
  return ballot;
}

DVM_INLINE dvm_u32 dvm_impl_shuffle_u32(dvm_u32 lanes, dvm_u32 value, dvm_u32 lane) {
  dvm_u32 result;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("shfl.sync.idx.b32 %0, %1, %2, 31, %3;"
      : "=r"(result)
      : "r"(value), "r"(lane), "r"(lanes));
  return result;
}

DVM_INLINE dvm_u64 dvm_impl_shuffle_u64(dvm_u32 lanes, dvm_u64 value, dvm_u32 lane) {
  const dvm_u64 high = dvm_impl_shuffle_u32(lanes, (dvm_u32)(value >> 32), lane);
  return high << 32 | dvm_impl_shuffle_u32(lanes, (dvm_u32)value, lane);
}

DVM_INLINE void dvm_impl_sync_lanes(dvm_u32 lanes) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("bar.warp.sync %0;" : : "r"(lanes) : "memory");
  DVM_PTX_HOLD_ACCESSES();
}
