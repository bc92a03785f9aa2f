/* Compares the address with the space's aperture. */
dvm_u32 FN(const DVM_GENERIC void *address) {
  return BUILTIN((const __attribute__((address_space(0))) void *)address);
}
