/* Flips the sign bit. */
T FN(T x) {
  return dvm_impl_signed_T(!dvm_impl_sign_T(x), dvm_impl_magnitude_T(x));
}
