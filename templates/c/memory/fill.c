/* The compiler's memset. */
DVM_GENERIC void *FN(DVM_GENERIC void *to, dvm_i32 byte, dvm_u64 count) {
  __builtin_memset(to, byte, (DVM_SIZE_TYPE)count);
  return to;
}
