/* A constant. */
T FN(const DVM_GENERIC dvm_i8 *tag) {
  (void)tag;
  return dvm_impl_nan_T();
}
