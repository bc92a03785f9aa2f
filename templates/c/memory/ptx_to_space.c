/* One cvta instruction. */
dvm_u64 FN(const DVM_GENERIC void *address) {
  dvm_u64 number;
  __asm__("cvta.to.{S.ptx}.u64 %0, %1;" : "=l"(number) : "l"(address));
  return number;
}
