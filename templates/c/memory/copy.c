/* The compiler's memcpy. */
DVM_GENERIC void *FN(DVM_GENERIC void *to, const DVM_GENERIC void *from, dvm_u64 count) {
  __builtin_memcpy(to, from, (DVM_SIZE_TYPE)count);
  return to;
}
