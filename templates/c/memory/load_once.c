/* A non-temporal load. */
T FN(const DVM_GENERIC T *address) {
  const dvm_impl_cell_C bits =
      __builtin_nontemporal_load((const DVM_GENERIC dvm_impl_cell_C *)address);
  return DVM_BIT_CAST(T, bits);
}
