/* Reads the exponent field. */
dvm_i32 FN(T x) {
  if (dvm_impl_magnitude_T(x) - 1 < dvm_impl_infinity_T() - 1) {
    return dvm_impl_exponent_T(x) + 52;
  }
  return dvm_isinf_T(x) ? 0x7fffffff : -0x7fffffff - 1;
}
