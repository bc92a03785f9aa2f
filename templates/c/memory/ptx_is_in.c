/* One isspacep instruction. */
dvm_u32 FN(const DVM_GENERIC void *address) {
  dvm_u32 result;
  DVM_PTX_NEEDS_SPACE(S_ptx);
  __asm__("{ .reg .pred p; isspacep.{S.ptx} p, %1; selp.u32 %0, 1, 0, p; }"
      : "=r"(result)
      : "l"(address));
  return result;
}
