/* v_lerp_u8. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  return __builtin_amdgcn_lerp(a, b, ROUNDING);
}
