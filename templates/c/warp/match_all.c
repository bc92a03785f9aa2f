/* Compares each value with the first lane's. */
dvm_lanemask_t FN(dvm_lanemask_t mask, T value, DVM_GENERIC dvm_i32 *same) {
  const dvm_lanemask_t members = dvm_impl_members(mask);
  const T first = dvm_shuffle_T(mask, value, (dvm_i32)dvm_lowest_bit_u64(members), 64);
  *same = (dvm_impl_votes(mask, value != first) & members) == 0;
  return *same ? members : 0;
}
