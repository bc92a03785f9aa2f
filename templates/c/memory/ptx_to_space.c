/* One cvta instruction. */
dvm_u64 FN(const DVM_GENERIC void *address) {
  dvm_u64 number;
  DVM_PTX_NEEDS_SPACE(S_ptx);
  __asm__("cvta.to.{S.ptx}.u64 %0, %1;" : "=l"(number) : "l"(address));
  return number;
}
