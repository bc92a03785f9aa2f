/* Replaces the exponent field. */
T FN(T x, DVM_GENERIC dvm_i32 *exponent) {
  const int regular = dvm_impl_magnitude_T(x) - 1 < dvm_impl_infinity_T() - 1;
  /* The significand's leading bit adds one to the field, which makes it that of 0.5. */
  const dvm_u64 field = ((dvm_u64)1 << (T_exponent_bits - 1)) - 3;
  const dvm_u64 digits = dvm_impl_significand_T(x) >> (52 - T_fraction_bits);
  *exponent = regular ? dvm_impl_exponent_T(x) + 53 : 0;
  return regular ? dvm_impl_signed_T(dvm_impl_sign_T(x), (field << T_fraction_bits) + digits) : x;
}
