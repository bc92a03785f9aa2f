/* Whole-word arithmetic that leaves each answer in a top bit. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return dvm_impl_masked(dvm_impl_TEST_P(FIRST, SECOND) ^ C_invert, P_tops) >> (P_lane - 1);
}
