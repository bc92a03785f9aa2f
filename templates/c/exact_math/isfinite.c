/* Compares the bits. */
dvm_bool FN(T x) {
  return dvm_impl_magnitude_T(x) < dvm_impl_infinity_T();
}
