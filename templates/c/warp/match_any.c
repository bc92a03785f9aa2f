/* A ballot for each different value. */
dvm_lanemask_t FN(dvm_lanemask_t mask, T value) {
  dvm_lanemask_t result = 0;
  for (dvm_lanemask_t left = dvm_active_lanes(); left != 0;) {
    const int is_same = dvm_shuffle_T(mask, value, (dvm_i32)dvm_lowest_bit_u64(left), 64) == value;
    const dvm_lanemask_t same = dvm_impl_votes(mask, is_same);
    result = is_same ? same : result;
    left &= ~same;
  }
  return result & dvm_impl_members(mask);
}
