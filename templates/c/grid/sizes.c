/* The sizes of the block and the grid on amdgcn, where the last block may be short. LLVM drops what
 * these do for such a block from a kernel that can have none. */

/* No macro gives the version. Before 5 this hidden field is 0, and from 5 on the builtin is a load
 * of it, so the comparison folds. */
dvm_bool FN_builtin_agrees(void) {
  return __builtin_amdgcn_workgroup_size_x() == dvm_impl_hidden_block_size_x();
}

/* The same test, made as the kernel runs. */
dvm_bool FN_packet_agrees(void) {
  return DVM_AMD_PACKET_BLOCK[0] == dvm_impl_hidden_block_size_x();
}

/* By ROCm's constant if the program links that, and otherwise as the kernel runs. */
dvm_bool FN_linked_version(void) {
  extern const __attribute__((opencl_constant)) dvm_i32 __oclc_ABI_version;
  return DVM_IS_LINKED_IN(__oclc_ABI_version)
      ? __oclc_ABI_version >= 500
      : DVM_AMD_PACKET_BLOCK[0] == dvm_impl_hidden_block_size_x();
}

/* From the hidden arguments, or else from the dispatch packet. */
dvm_u32 FN_block_size(void) {
  const dvm_u32 block = dvm_block_index_A();
  if (dvm_impl_has_hidden_sizes()) {
    const dvm_u32 whole = dvm_impl_hidden_block_size_A();
    const dvm_u32 last = DVM_AMD_REMAINDER[A_number];
    return block < dvm_impl_hidden_grid_size_A() ? whole : last;
  }
  const dvm_u32 whole = DVM_AMD_PACKET_BLOCK[A_number];
  const dvm_u32 left = DVM_AMD_PACKET_THREADS[A_number] - block * whole;
  return left < whole ? left : whole;
}

/* From the hidden arguments, or else from the dispatch packet. */
dvm_u32 FN_grid_size(void) {
  if (dvm_impl_has_hidden_sizes()) {
    return dvm_impl_hidden_grid_size_A() + (DVM_AMD_REMAINDER[A_number] != 0);
  }
  return (DVM_AMD_PACKET_THREADS[A_number] - 1) / DVM_AMD_PACKET_BLOCK[A_number] + 1;
}
