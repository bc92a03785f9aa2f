/* The aligned 32-bit word that holds a narrow cell, and the cell's place in it. */
DVM_INLINE dvm_u32 dvm_impl_shift_in_word(DVM_GENERIC void *address) {
  return ((dvm_u32)(dvm_u64)address & 3) * 8;
}

DVM_INLINE DVM_GENERIC dvm_u32 *dvm_impl_word_of(DVM_GENERIC void *address) {
  DVM_GENERIC void *word = (DVM_GENERIC char *)address - ((dvm_u64)address & 3);
  return (DVM_GENERIC dvm_u32 *)word;
}
