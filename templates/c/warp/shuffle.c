/* Reading another lane's value. */

/* The one lane's own value. */
dvm_u32 FN_own_value(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  (void)lane;
  return value;
}

/* One shfl instruction. */
dvm_u32 FN_ptx_read(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  return dvm_shuffle_u32(among, value, (dvm_i32)lane, 32);
}

/* ds_bpermute. */
dvm_u32 FN_amdgcn_read(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  return (dvm_u32)__builtin_amdgcn_ds_bpermute((int)(lane * 4), (int)value);
}

/* ds_bpermute; but on gfx10 and gfx11 that stays within half of a wave of 64, so there a loop. */
dvm_u32 FN_amdgcn_read_halves(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  if (dvm_warp_size() == 64 && dvm_impl_chip() >= 1000 && dvm_impl_chip() < 1200) {
    return dvm_impl_read_each_lane(value, lane);
  }
  return (dvm_u32)__builtin_amdgcn_ds_bpermute((int)(lane * 4), (int)value);
}

/* Reads each active lane in turn. */
dvm_u32 FN_amdgcn_read_each(dvm_u32 value, dvm_u32 lane) {
  dvm_u32 result = value;
  for (dvm_lanemask_t left = dvm_active_lanes(); left != 0; left &= left - 1) {
    const dvm_u32 source = dvm_lowest_bit_u64(left);
    const dvm_u32 read = (dvm_u32)__builtin_amdgcn_readlane((int)value, (int)source);
    result = source == lane % 64 ? read : result;
  }
  return result;
}

/* OpGroupNonUniformShuffle. */
dvm_u32 FN_spirv_read(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  DVM_EXTERN __attribute__((convergent)) int dvm_extern_shuffle(int, dvm_u32)
      DVM_SYMBOL("_Z17sub_group_shuffleij");
  (void)among;
  const dvm_u32 lanes = (dvm_u32)dvm_warp_size();
  return (dvm_u32)dvm_extern_shuffle((int)value, lane < lanes ? lane : lane % lanes);
}

/* Reads each active lane in turn. */
dvm_u32 FN_read_by_loop(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  return dvm_impl_read_each_lane(value, lane);
}

/* Works out the lane, and reads it. */
dvm_u32 FN_shuffle(dvm_lanemask_t mask, dvm_u32 value, S_type lane, dvm_i32 width) {
  const dvm_u32 source = dvm_impl_source_S(dvm_lane(), (dvm_u32)lane, (dvm_u32)width);
  return dvm_impl_read_lane(mask, value, source);
}

/* A word at a time. */
dvm_u64 FN_twice(dvm_lanemask_t mask, dvm_u64 value, S_type lane, dvm_i32 width) {
  const dvm_u32 low = dvm_HALF(mask, (dvm_u32)value, lane, width);
  return dvm_join_u32(dvm_HALF(mask, (dvm_u32)(value >> 32), lane, width), low);
}

/* One shfl instruction. */
dvm_u32 FN_ptx(dvm_lanemask_t mask, dvm_u32 value, S_type lane, dvm_i32 width) {
  const dvm_u32 groups = (32 - (dvm_u32)width) << 8 | S_edge;
  dvm_u32 result;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("shfl.sync.{S.ptx}.b32 %0, %1, %2, %3, %4;"
      : "=r"(result)
      : "r"(value), "r"(lane), "r"(groups), "r"((dvm_u32)mask));
  return result;
}
