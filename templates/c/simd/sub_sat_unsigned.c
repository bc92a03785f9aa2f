/* Subtracts no more than there is. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return a - dvm_min_P(a, b);
}
