/* One nanosleep instruction. */
void FN(dvm_u32 nanoseconds) {
  __asm__ __volatile__("nanosleep.u32 %0;" : : "r"(nanoseconds));
}
