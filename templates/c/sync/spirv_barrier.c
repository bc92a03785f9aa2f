/* OpControlBarrier. */
void FN(void) {
  DVM_SPIRV_TOGETHER void __spirv_ControlBarrier(int, int, int);
  __spirv_ControlBarrier(DVM_SPIRV_BLOCK, DVM_SPIRV_BLOCK, DVM_SPIRV_ALL_MEMORY);
}
