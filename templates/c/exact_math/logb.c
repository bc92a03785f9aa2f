/* Reads the exponent field. */
T FN(T x) {
  if (dvm_impl_magnitude_T(x) == 0) {
    return dvm_impl_signed_T(1, dvm_impl_infinity_T());
  }
  return dvm_isfinite_T(x) ? (T)(dvm_impl_exponent_T(x) + 52) : dvm_abs_T(x);
}
