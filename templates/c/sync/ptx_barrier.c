/* One bar instruction. */
void FN(void) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("bar.sync 0;" : : : "memory");
  DVM_PTX_HOLD_ACCESSES();
}
