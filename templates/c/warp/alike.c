/* A ballot, which is empty or full. */
dvm_i32 FN(dvm_lanemask_t mask, dvm_i32 vote) {
  const dvm_lanemask_t members = dvm_impl_members(mask);
  const dvm_lanemask_t yes = dvm_impl_votes(mask, vote) & members;
  return yes == 0 || yes == members;
}
