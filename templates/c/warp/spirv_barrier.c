/* OpControlBarrier, which every lane must reach; for part of a warp, OpMemoryBarrier. */
void FN(dvm_lanemask_t mask) {
  DVM_SPIRV_TOGETHER void __spirv_ControlBarrier(int, int, int);
  DVM_SPIRV_BUILTIN void __spirv_MemoryBarrier(int, int);
  (void)mask;
  if (dvm_popcount_u64(dvm_active_lanes()) == dvm_warp_size()) {
    __spirv_ControlBarrier(DVM_SPIRV_WARP, DVM_SPIRV_WARP, DVM_SPIRV_ALL_MEMORY);
  } else {
    __spirv_MemoryBarrier(DVM_SPIRV_WARP, DVM_SPIRV_ALL_MEMORY);
  }
}
