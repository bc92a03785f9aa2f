/* Any differing bit borrows the top one. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return (P_tops - ((a ^ b) & ~P_tops)) & ~(a ^ b);
}
