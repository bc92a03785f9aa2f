/* One bar instruction. */
void FN(dvm_lanemask_t mask) {
  __asm__ __volatile__("bar.warp.sync %0;" : : "r"((dvm_u32)mask) : "memory");
}
