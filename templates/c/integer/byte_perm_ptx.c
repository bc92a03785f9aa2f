/* prmt.b32, without its sign replication. */
dvm_u32 FN(dvm_u32 low, dvm_u32 high, dvm_u32 selector) {
  dvm_u32 picked;
  __asm__("prmt.b32 %0, %1, %2, %3;" : "=r"(picked) : "r"(low), "r"(high), "r"(selector & 0x7777));
  return picked;
}
