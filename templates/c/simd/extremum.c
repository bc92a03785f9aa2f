/* A comparison and a select, on the whole word. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return SECOND ^ ((a ^ b) & dvm_cmpgt_P(a, b));
}
