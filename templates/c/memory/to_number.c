/* The generic address itself. */
dvm_u64 FN(const DVM_GENERIC void *address) {
  return (__UINTPTR_TYPE__)address;
}
