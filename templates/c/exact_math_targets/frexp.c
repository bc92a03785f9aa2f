/* Scales a subnormal up, then replaces the exponent field. */
T FN(T x, DVM_GENERIC dvm_i32 *exponent) {
  const int full = (1 << T_exponent_bits) - 1;
  dvm_i32 bias;
  const T_bits bits = DVM_BIT_CAST(T_bits, dvm_impl_normalized_T(x, (DVM_GENERIC dvm_i32 *)&bias));
  const int field = (int)(bits >> T_fraction_bits) & full;
  const int regular = (dvm_u32)(field - 1) < (dvm_u32)(full - 1);
  const T_bits of_a_half = (T_bits)(full / 2 - 1) << T_fraction_bits;
  *exponent = regular ? field - bias + 1 : 0;
  return DVM_BIT_CAST(T, regular ? (bits & ~(T_bits)dvm_impl_infinity_T()) | of_a_half : bits);
}
