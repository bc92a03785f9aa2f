/* Reductions over a warp. */

/* A butterfly of shuffles. */
T FN_butterfly(dvm_lanemask_t mask, T value) {
  const dvm_u32 lane = dvm_lane();
  for (dvm_u32 distance = 1; distance < (dvm_u32)dvm_warp_size(); distance *= 2) {
    value = dvm_STEP_T(value, (T)dvm_impl_read_lane(mask, (dvm_u32)value, lane ^ distance));
  }
  return value;
}

/* A shuffle. */
dvm_u32 FN_partner(dvm_lanemask_t mask, dvm_u32 value, dvm_i32 distance) {
  return dvm_shuffle_xor_u32(mask, value, distance, 16);
}

/* DPP. Its mirrors reach the same groups of lanes as a butterfly's last rounds. */
dvm_u32 FN_amdgcn_partner(dvm_lanemask_t mask, dvm_u32 value, dvm_i32 distance) {
  enum { SWAP_LANES = 0xb1, SWAP_PAIRS = 0x4e, MIRROR_EIGHT = 0x141, MIRROR_ROW = 0x140 };
  (void)mask;
  return distance == 1 ? DVM_DPP(value, SWAP_LANES)
      : distance == 2  ? DVM_DPP(value, SWAP_PAIRS)
      : distance == 4  ? DVM_DPP(value, MIRROR_EIGHT)
                       : DVM_DPP(value, MIRROR_ROW);
}

/* A butterfly. */
T FN_row(dvm_lanemask_t mask, T value) {
  for (dvm_i32 distance = 1; distance < 16; distance *= 2) {
    value = dvm_STEP_T(value, (T)dvm_impl_row_partner(mask, (dvm_u32)value, distance));
  }
  return value;
}

/* A lane at a time. */
T FN_some(dvm_lanemask_t mask, dvm_lanemask_t members, T value) {
  const dvm_u32 lane = dvm_lane();
  T result = value;
  for (dvm_lanemask_t left = dvm_impl_in_step(mask); left != 0; left &= left - 1) {
    const dvm_u32 source = dvm_lowest_bit_u64(left);
    const T other = (T)dvm_impl_read_lane(mask, (dvm_u32)value, source);
    result = source != lane && members >> source & 1 ? dvm_STEP_T(result, other) : result;
  }
  return result;
}

/* A butterfly if the whole warp takes part, and otherwise a lane at a time. */
T FN_reduce(dvm_lanemask_t mask, T value) {
  const dvm_lanemask_t members = dvm_impl_members(mask);
  const dvm_i32 lanes = dvm_warp_size();
  return dvm_popcount_u64(members) == lanes && (lanes & (lanes - 1)) == 0
      ? dvm_impl_reduce_whole_R_T(mask, value)
      : dvm_impl_reduce_some_R_T(mask, members, value);
}

/* DPP within each row of 16 lanes, then a scalar from each row. */
T FN_amdgcn_rows(dvm_lanemask_t mask, T value) {
  for (dvm_i32 distance = 1; distance < 16; distance *= 2) {
    value = dvm_STEP_T(value, (T)dvm_impl_row_partner(mask, (dvm_u32)value, distance));
  }
  T result = (T)__builtin_amdgcn_readlane((int)value, 0);
  for (int first = 16; first < dvm_warp_size(); first += 16) {
    result = dvm_STEP_T(result, (T)__builtin_amdgcn_readlane((int)value, first));
  }
  return result;
}

/* One redux instruction. */
T FN_ptx(dvm_lanemask_t mask, T value) {
  T result;
  DVM_PTX_TOGETHER();
  __asm__ __volatile__("redux.sync.{PTX} %0, %1, %2;"
      : "=r"(result)
      : "r"(value), "r"((dvm_u32)mask));
  return result;
}

/* One OpGroup instruction if the whole warp takes part, and otherwise shuffles. */
T FN_spirv(dvm_lanemask_t mask, T value) {
  /* Not the OpGroupNonUniform form, which would serve part of a warp too: PoCL lacks it. */
  DVM_SPIRV_TOGETHER T SPIRV(int, int, T);
  return dvm_popcount_u64(dvm_impl_members(mask)) == dvm_warp_size()
      ? SPIRV(DVM_SPIRV_WARP, 0, value)
      : dvm_impl_reduce_R_T(mask, value);
}
