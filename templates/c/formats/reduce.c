/* A tree of shuffles, in which any lane of a group speaks for all of it. */
T FN(dvm_lanemask_t mask, T value) {
  const dvm_u64 members = dvm_impl_members(mask);
  const dvm_u32 lane = dvm_lane();
  W total = (W)dvm_T_to_f32(value);
  for (dvm_u32 size = 1; size < (dvm_u32)dvm_min_i32(dvm_warp_size(), 64); size *= 2) {
    const dvm_u32 first = (lane ^ size) & (64 - size);
    const dvm_u64 others = members >> first & ((1ULL << size) - 1);
    const dvm_u32 source = others ? first + dvm_lowest_bit_u64(others) : lane;
    const W theirs = dvm_shuffle_W(mask, total, (dvm_i32)source, dvm_warp_size());
    total = others ? dvm_STEP_W(total, theirs) : total;
  }
  return dvm_W_to_T(total);
}
