/* All of the bits, less half of those that differ. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return (a | b) - (dvm_impl_masked(a ^ b, ~P_tops << 1) >> 1);
}
