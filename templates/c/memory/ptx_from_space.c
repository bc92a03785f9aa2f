/* One cvta instruction. */
DVM_GENERIC void *FN(dvm_u64 number) {
  DVM_GENERIC void *address;
  DVM_PTX_NEEDS_SPACE(S_ptx);
  __asm__("cvta.{S.ptx}.u64 %0, %1;" : "=l"(address) : "l"(number));
  return address;
}
