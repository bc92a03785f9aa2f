/* The warp's ballot, cut down to the mask. */
dvm_lanemask_t FN(dvm_lanemask_t mask, dvm_i32 vote) {
  /* Idle lanes cast no vote. With them, the usual masks are all ones and cost nothing. */
  const dvm_lanemask_t counted = dvm_impl_members(mask) | ~dvm_active_lanes();
  return dvm_impl_votes(mask, vote) & counted;
}
