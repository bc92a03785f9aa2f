/* One instruction. */
void FN(void) {
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("{PTX};" : : : "memory");
  DVM_PTX_HOLD_ACCESSES();
}
