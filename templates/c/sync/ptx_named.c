/* One barrier instruction. */
void FN(dvm_u32 name) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("barrier.sync %0;" : : "r"(name) : "memory");
  DVM_PTX_HOLD_ACCESSES();
}
