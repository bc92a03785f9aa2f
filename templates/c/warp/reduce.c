/* A butterfly if the whole warp takes part, and otherwise a lane at a time. */
T FN(dvm_lanemask_t mask, T value) {
  const dvm_lanemask_t in_step = dvm_impl_in_step(mask);
  const dvm_lanemask_t members = dvm_impl_members(mask);
  const dvm_u32 lane = dvm_lane();
  const dvm_i32 lanes = dvm_warp_size();
  if (dvm_popcount_u64(members) == lanes && (lanes & (lanes - 1)) == 0) {
    return dvm_impl_reduce_whole_R_T(mask, value);
  }
  T result = value;
  for (dvm_lanemask_t left = in_step; left != 0; left &= left - 1) {
    const dvm_u32 source = dvm_lowest_bit_u64(left);
    const T other = (T)dvm_impl_read_lane(mask, (dvm_u32)value, source);
    result = source != lane && members >> source & 1 ? dvm_STEP_T(result, other) : result;
  }
  return result;
}
