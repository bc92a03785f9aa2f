/* Clears the sign bit. */
T FN(T x) {
  return dvm_impl_signed_T(0, dvm_impl_magnitude_T(x));
}
