/* Moves the top bit. */
T FN(T x, T y) {
  return dvm_impl_signed_T(dvm_impl_sign_T(y), dvm_impl_magnitude_T(x));
}
