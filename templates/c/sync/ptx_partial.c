/* One barrier instruction. */
void FN(dvm_u32 name, dvm_u32 threads) {
  __asm__ __volatile__("barrier.sync %0, %1;" : : "r"(name), "r"(threads) : "memory");
}
