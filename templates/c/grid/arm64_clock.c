/* The virtual counter. */
dvm_u64 FN(void) {
  dvm_u64 count;
  __asm__ __volatile__("mrs %0, cntvct_el0" : "=r"(count));
  return count;
}
