/* Compares the bits. */
dvm_bool FN(T x) {
  return dvm_impl_magnitude_T(x) != 0;
}
