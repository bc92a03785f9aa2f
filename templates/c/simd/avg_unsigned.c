/* All of the bits, less half of those that differ. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return (a | b) - ((a ^ b) >> 1 & ~P_tops);
}
