/* One instruction. */
void FN(void) {
  __asm__ __volatile__("{PTX};" : : : "memory");
}
