/* One cvta instruction. */
DVM_GENERIC void *FN(dvm_u64 number) {
  DVM_GENERIC void *address;
  __asm__("cvta.{S.ptx}.u64 %0, %1;" : "=l"(address) : "l"(number));
  return address;
}
