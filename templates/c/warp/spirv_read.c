/* OpGroupNonUniformShuffle. */
dvm_u32 FN(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  DVM_SPIRV_TOGETHER dvm_u32 __spirv_GroupNonUniformShuffle(int, dvm_u32, dvm_u32);
  (void)among;
  const dvm_u32 lanes = (dvm_u32)dvm_warp_size();
  return __spirv_GroupNonUniformShuffle(DVM_SPIRV_WARP, value, lane < lanes ? lane : lane % lanes);
}
