/* OpGenericCastToPtrExplicit, which gives a null pointer for another space. */
dvm_u32 FN(const DVM_GENERIC void *address) {
  typedef __attribute__((SPACE)) char *narrowed;
  DVM_SPIRV_BUILTIN narrowed SPIRV(const DVM_GENERIC char *, int);
  return (dvm_u64)SPIRV((const DVM_GENERIC char *)address, S_class) != 0;
}
