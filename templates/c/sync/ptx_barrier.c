/* One bar instruction. */
void FN(void) {
  __asm__ __volatile__("bar.sync 0;" : : : "memory");
}
