/* One barrier instruction. */
void FN(dvm_u32 name) {
  __asm__ __volatile__("barrier.sync %0;" : : "r"(name) : "memory");
}
