/* One bar instruction. */
void FN(dvm_lanemask_t mask) {
  DVM_PTX_TOGETHER();
  DVM_PTX_HOLD_ACCESSES();
  __asm__ __volatile__("bar.warp.sync %0;" : : "r"((dvm_u32)mask) : "memory");
  DVM_PTX_HOLD_ACCESSES();
}
