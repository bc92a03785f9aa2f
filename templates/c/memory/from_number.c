/* The generic address itself. */
DVM_GENERIC void *FN(dvm_u64 number) {
  return (DVM_GENERIC void *)(__UINTPTR_TYPE__)number; /* NOLINT(performance-no-int-to-ptr) */
}
