/* prmt.b32, which can replicate signs. */
dvm_u32 FN(dvm_u32 a) {
  dvm_u32 filled;
  __asm__("prmt.b32 %0, %1, 0, {P.prmt};" : "=r"(filled) : "r"(a));
  return filled;
}
