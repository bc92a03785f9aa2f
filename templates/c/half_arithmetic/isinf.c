/* Compares the bits. */
dvm_i32 FN(T x) {
  return dvm_impl_magnitude_T(x) == dvm_impl_infinity_T() ? 1 - 2 * dvm_impl_sign_T(x) : 0;
}
