/* Compares the bits. */
dvm_bool FN(T a, T b) {
  return dvm_impl_is_nan_T(a) || dvm_impl_is_nan_T(b);
}
