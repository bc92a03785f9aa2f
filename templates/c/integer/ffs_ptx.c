/* brev and bfind. */
dvm_i32 FN(T x) {
  dvm_i32 zeros;
  __asm__("bfind.shiftamt.u32 %0, %1;" : "=r"(zeros) : "r"(dvm_reverse_bits_T(x)));
  return zeros + 1;
}
