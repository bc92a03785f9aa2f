/* A mask of 32 bits cannot name the lanes from 32 on, so those that pass one belong to it. */
dvm_lanemask_t FN(dvm_lanemask_t mask) {
  const dvm_lanemask_t unnamed = dvm_impl_votes(mask, dvm_lane() >= 32 && mask >> 32 == 0);
  return (mask >> 32 == 0 ? mask | unnamed : mask) & dvm_active_lanes();
}
