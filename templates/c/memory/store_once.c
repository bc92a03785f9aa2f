/* A non-temporal store. */
void FN(DVM_GENERIC T *address, T value) {
  __builtin_nontemporal_store(
      DVM_BIT_CAST(dvm_impl_cell_C, value), (DVM_GENERIC dvm_impl_cell_C *)address);
}
