/* A plain store. */
void FN(DVM_GENERIC T *address, T value) {
  __builtin_memcpy(address, &value, sizeof value);
}
