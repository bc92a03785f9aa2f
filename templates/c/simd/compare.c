/* Comparisons of packed lanes. Each answer starts in its lane's top bit. */

/* a + ~b carries exactly if a is greater, and half of it has the carry on top. */
dvm_u32 FN_greater(dvm_u32 a, dvm_u32 b) {
  return dvm_hadd_U(a ^ P_flip, ~(b ^ P_flip));
}

/* As elsewhere, but with each term as the one lop3 that ptxas does not always find. */
dvm_u32 FN_greater_ptx(dvm_u32 a, dvm_u32 b) {
  dvm_u32 shared;
  dvm_u32 others;
  DVM_PURE
  __asm__("lop3.b32 %0, %1, %2, %3, 0x18;" : "=r"(shared) : "r"(a), "r"(b), "r"(P_flip));
  DVM_PURE
  __asm__("lop3.b32 %0, %1, %2, %3, 0x82;" : "=r"(others) : "r"(a), "r"(b), "r"(~P_tops << 1));
  return shared + (others >> 1);
}

/* Carries any differing bit up to the top. */
dvm_u32 FN_differs(dvm_u32 a, dvm_u32 b) {
  return (((a ^ b) & ~P_tops) + ~P_tops) | (a ^ b);
}

/* Any differing bit borrows the top one. */
dvm_u32 FN_equals(dvm_u32 a, dvm_u32 b) {
  return (P_tops - ((a ^ b) & ~P_tops)) & ~(a ^ b);
}

/* Fills each lane with its top bit. */
dvm_u32 FN_spread(dvm_u32 a) {
  const dvm_u32 tops = a & P_tops;
  return (tops - (tops >> (P_lane - 1))) | tops;
}

/* prmt.b32, which can replicate signs. */
dvm_u32 FN_spread_ptx(dvm_u32 a) {
  dvm_u32 filled;
  DVM_PURE
  __asm__("prmt.b32 %0, %1, 0, {P.prmt};" : "=r"(filled) : "r"(a));
  return filled;
}

/* v_perm_b32, which can replicate the signs of odd bytes. */
dvm_u32 FN_spread_amdgcn(dvm_u32 a) {
  return __builtin_amdgcn_perm(P_lane == 8 ? a << 8 : 0, a, P_perm);
}

/* Whole-word arithmetic that leaves each answer in a top bit. */
dvm_u32 FN_compare(dvm_u32 a, dvm_u32 b) {
  return dvm_impl_spread_U(dvm_impl_TEST_P(FIRST, SECOND) ^ C_invert);
}

/* Whole-word arithmetic that leaves each answer in a top bit. */
dvm_u32 FN_set(dvm_u32 a, dvm_u32 b) {
  return dvm_impl_masked(dvm_impl_TEST_P(FIRST, SECOND) ^ C_invert, P_tops) >> (P_lane - 1);
}
