/* Compares the bits. */
dvm_bool FN(T x) {
  return dvm_isfinite_T(x) && dvm_impl_magnitude_T(x) >> T_fraction_bits != 0;
}
