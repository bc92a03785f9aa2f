/* OpMemoryBarrier. */
void FN(void) {
  DVM_SPIRV_BUILTIN void __spirv_MemoryBarrier(int, int);
  __spirv_MemoryBarrier(S_spirv, DVM_SPIRV_ALL_MEMORY);
}
