/* As elsewhere, but with each term as the one lop3 that ptxas does not always find. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  dvm_u32 shared;
  dvm_u32 others;
  __asm__("lop3.b32 %0, %1, %2, %3, 0x18;" : "=r"(shared) : "r"(a), "r"(b), "r"(P_flip));
  __asm__("lop3.b32 %0, %1, %2, %3, 0x82;" : "=r"(others) : "r"(a), "r"(b), "r"(~P_tops << 1));
  return shared + (others >> 1);
}
