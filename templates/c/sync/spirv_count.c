/* OpControlBarrier, and OpGroupIAdd as a reduction. */
dvm_i32 FN(dvm_i32 vote) {
  DVM_SPIRV_TOGETHER int __spirv_GroupIAdd(int, int, int);
  dvm_barrier();
  return __spirv_GroupIAdd(DVM_SPIRV_BLOCK, 0, vote != 0);
}
