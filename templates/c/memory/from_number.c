/* The generic address itself. */
DVM_GENERIC void *FN(dvm_u64 number) {
  return (DVM_GENERIC void *)(DVM_ADDRESS_TYPE)number; /* NOLINT(performance-no-int-to-ptr) */
}
