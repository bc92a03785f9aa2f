/* Released bodies that overlays may name, and that no built-in row uses. */

/* One instruction. */
T FN_amdgcn_count(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_AT(order, scope, DVM_AMD_RETURN_COUNT, BUILTIN, address, value);
}

/* One OpGroupNonUniform instruction if the mask has every active lane, and otherwise shuffles. */
T FN_spirv_reduce(dvm_lanemask_t mask, T value) {
  DVM_SPIRV_TOGETHER T SPIRV(int, int, T);
  const dvm_lanemask_t members = dvm_impl_members(mask);
  return members == dvm_active_lanes() ? SPIRV(DVM_SPIRV_WARP, 0, value)
                                       : dvm_impl_reduce_R_T(mask, value);
}
