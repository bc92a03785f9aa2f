/* One video instruction. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  dvm_u32 result;
  __asm__("vabsdiff4.u32.{P.ptx}.{P.ptx}{SUM} %0, %1, %2, %3;"
      : "=r"(result)
      : "r"(a), "r"(b), "r"(0));
  return result;
}
