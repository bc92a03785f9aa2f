/* The warp's ballot, cut down to the mask. */
dvm_lanemask_t FN(dvm_lanemask_t mask, dvm_i32 vote) {
  const dvm_lanemask_t members = dvm_impl_members(mask);
  return dvm_impl_votes(mask, vote) & members;
}
