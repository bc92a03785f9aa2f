/* A format's code, which is its fields side by side, and what can be read from it. */

/* A shift and a mask. */
dvm_u32 FN_code_of(T x) {
  return (dvm_u32)x.bits >> T_padding_bits & (T_sign_bit | T_magnitude_mask);
}

/* A format with one zero has no sign for it. */
T FN_from_code(dvm_u32 negative, dvm_u32 magnitude) {
  const dvm_u32 is_signed = negative & ((int)magnitude >= T_has_one_zero);
  const T x = {(T_bits)((is_signed * T_sign_bit | magnitude) << T_padding_bits)};
  return x;
}

/* Compares the bits. */
dvm_bool FN_is_nan(T x) {
  const dvm_u32 code = dvm_impl_code_of_T(x);
  const int is_above = (code & T_magnitude_mask) > T_largest_code + T_has_infinities;
  return is_above | (T_has_nan & (code == T_nan_code));
}

/* Compares the bits. */
dvm_bool FN_is_infinite(T x) {
  const int magnitude = (int)(dvm_impl_code_of_T(x) & T_magnitude_mask);
  return T_has_infinities & (magnitude - T_largest_code == 1);
}

/* Compares the bits. */
dvm_bool FN_is_finite(T x) {
  return !dvm_impl_code_is_nan_T(x) && !dvm_impl_is_infinite_T(x);
}

/* Compares the bits. */
dvm_bool FN_is_normal(T x) {
  const int field = (int)((dvm_impl_code_of_T(x) & T_magnitude_mask) >> T_fraction_bits);
  return dvm_isfinite_T(x) && field >= T_has_subnormals;
}

/* Compares the bits. */
dvm_bool FN_is_negative(T x) {
  const int beyond_sign = (int)dvm_impl_code_of_T(x) - (T_magnitude_mask + 1);
  return beyond_sign >= T_has_one_zero && !dvm_impl_code_is_nan_T(x);
}

/* A constant. */
T FN_largest(void) {
  return dvm_impl_from_code_T(0, T_largest_code);
}

/* A constant. */
T FN_lowest(void) {
  return dvm_impl_from_code_T(1, T_has_sign * T_largest_code);
}

/* A constant. */
T FN_smallest(void) {
  return dvm_impl_from_code_T(0, T_has_subnormals);
}

/* A constant. */
T FN_smallest_normal(void) {
  return dvm_impl_from_code_T(0, T_has_subnormals << T_fraction_bits);
}

/* A constant. */
T FN_epsilon(void) {
  return dvm_impl_round_f32_to_T(1.0F / (1 << T_fraction_bits), DVM_ROUNDING_RU, 1);
}
