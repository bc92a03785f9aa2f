/* One barrier instruction. */
void FN(dvm_u32 name, dvm_u32 threads) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("barrier.sync %0, %1;" : : "r"(name), "r"(threads) : "memory");
  DVM_PTX_HOLD_ACCESSES();
}
