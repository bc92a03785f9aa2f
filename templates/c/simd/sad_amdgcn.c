/* One v_sad instruction. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return BUILTIN(a ^ P_flip, b ^ P_flip, 0);
}
