/* Carries any differing bit up to the top. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return (((a ^ b) & ~P_tops) + ~P_tops) | (a ^ b);
}
