/* There is one address space, which counts as global. */
dvm_u32 FN(const DVM_GENERIC void *address) {
  (void)address;
  return S_host;
}
