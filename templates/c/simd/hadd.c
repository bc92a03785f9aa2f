/* The shared bits, and half of the others. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return (a & b) + ((a ^ b) >> 1 & ~P_tops);
}
