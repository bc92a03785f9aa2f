/* The generic address itself. */
dvm_u64 FN(const DVM_GENERIC void *address) {
  return (DVM_ADDRESS_TYPE)address;
}
