/* Which address space a pointer is in, and its address there. */

/* There is one address space, which counts as global. */
dvm_u32 FN_is_flat(const DVM_GENERIC void *address) {
  (void)address;
  return S_host;
}

/* Whatever is neither shared nor local. */
dvm_u32 FN_is_elsewhere(const DVM_GENERIC void *address) {
  return !dvm_is_shared(address) && !dvm_is_local(address);
}

/* Compares the address with the space's aperture. */
dvm_u32 FN_amdgcn_is_in(const DVM_GENERIC void *address) {
  return BUILTIN((const __attribute__((address_space(0))) void *)address);
}

/* OpGenericCastToPtrExplicit, which gives a null pointer for another space. */
dvm_u32 FN_spirv_is_in(const DVM_GENERIC void *address) {
  typedef __attribute__((SPACE)) char *narrowed;
  DVM_SPIRV_BUILTIN narrowed SPIRV(const DVM_GENERIC char *, int);
  /* Intel's GPU compiler has it only for bytes, and only a step makes LLVM take it for those. */
  const volatile dvm_u64 no_step = 0;
  return (dvm_u64)SPIRV((const DVM_GENERIC char *)address + no_step, S_class) != 0;
}

/* One isspacep instruction. */
dvm_u32 FN_ptx_is_in(const DVM_GENERIC void *address) {
  dvm_u32 result;
  DVM_PTX_NEEDS_SPACE(S_ptx);
  DVM_PURE
  __asm__("{ .reg .pred p; isspacep.{S.ptx} p, %1; selp.u32 %0, 1, 0, p; }"
      : "=r"(result)
      : "l"(address));
  return result;
}

/* The generic address itself. */
dvm_u64 FN_to_number(const DVM_GENERIC void *address) {
  return (DVM_ADDRESS_TYPE)address;
}

/* The generic address itself. */
DVM_GENERIC void *FN_from_number(dvm_u64 number) {
  return (DVM_GENERIC void *)(DVM_ADDRESS_TYPE)number; /* NOLINT(performance-no-int-to-ptr) */
}

/* One cvta instruction. */
dvm_u64 FN_ptx_to_space(const DVM_GENERIC void *address) {
  dvm_u64 number;
  DVM_PTX_NEEDS_SPACE(S_ptx);
  DVM_PURE
  __asm__("cvta.to.{S.ptx}.u64 %0, %1;" : "=l"(number) : "l"(address));
  return number;
}

/* One cvta instruction. */
DVM_GENERIC void *FN_ptx_from_space(dvm_u64 number) {
  DVM_GENERIC void *address;
  DVM_PTX_NEEDS_SPACE(S_ptx);
  DVM_PURE
  __asm__("cvta.{S.ptx}.u64 %0, %1;" : "=l"(address) : "l"(number));
  return address;
}
