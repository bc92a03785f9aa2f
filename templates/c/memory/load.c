/* A plain load. */
T FN(const DVM_GENERIC T *address) {
  typedef QUALIFIER dvm_impl_cell_C cell;
  const dvm_impl_cell_C bits = *(DVM_GENERIC cell *)address;
  return DVM_BIT_CAST(T, bits);
}
