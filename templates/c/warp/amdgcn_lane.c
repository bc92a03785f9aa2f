/* Counts the lanes below. */
dvm_u32 FN(void) {
  const dvm_u32 lower = __builtin_amdgcn_mbcnt_lo(0xffffffffU, 0);
  return dvm_warp_size() == 32 ? lower : __builtin_amdgcn_mbcnt_hi(0xffffffffU, lower);
}
