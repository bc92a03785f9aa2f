/* v_perm_b32, which can replicate the signs of odd bytes. */
dvm_u32 FN(dvm_u32 a) {
  return __builtin_amdgcn_perm(P_lane == 8 ? a << 8 : 0, a, P_perm);
}
