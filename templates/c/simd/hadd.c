/* The shared bits, and half of the others. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return (a & b) + (dvm_impl_masked(a ^ b, ~P_tops << 1) >> 1);
}
