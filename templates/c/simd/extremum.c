/* A comparison and a select, on the whole word. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return b ^ ((a ^ b) & dvm_BETTER_P(a, b));
}
