/* One OpGroup instruction if the whole warp takes part, and otherwise shuffles. */
T FN(dvm_lanemask_t mask, T value) {
  /* Not the OpGroupNonUniform form, which would serve part of a warp too: PoCL lacks it. */
  DVM_SPIRV_TOGETHER T SPIRV(int, int, T);
  return dvm_popcount_u64(dvm_impl_members(mask)) == dvm_warp_size()
      ? SPIRV(DVM_SPIRV_WARP, 0, value)
      : dvm_impl_reduce_R_T(mask, value);
}
