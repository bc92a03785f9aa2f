/* Adds to the exponent field, and rounds a subnormal result as an integer. */
T FN(T x, dvm_i32 n) {
  const int top_field = (1 << T_exponent_bits) - 1;
  const U leading_bit = (U)1 << T_fraction_bits;
  const U sign = DVM_BIT_CAST(U, x) >> (T_width - 1) << (T_width - 1);
  U magnitude = DVM_BIT_CAST(U, x) ^ sign;
  if (magnitude == 0 || magnitude >> T_fraction_bits == (U)top_field) {
    return x;
  }
  int field = dvm_max_i32(-2 * top_field, dvm_min_i32(n, 2 * top_field));
  if (magnitude < leading_bit) {
    /* Converting a subnormal's bits as an integer normalizes them, exactly. */
    const T normalized = (T)(T_signed)magnitude;
    magnitude = DVM_BIT_CAST(U, normalized);
    field -= top_field / 2 - 1 + T_fraction_bits;
  }
  field += (int)(magnitude >> T_fraction_bits);
  const U fraction = magnitude & (leading_bit - 1);
  if (field >= top_field) {
    magnitude = (U)top_field << T_fraction_bits;
  } else if (field > 0) {
    magnitude = (U)field << T_fraction_bits | fraction;
  } else {
    magnitude =
        dvm_impl_shift_rn_U(leading_bit | fraction, dvm_min_i32(1 - field, T_fraction_bits + 2));
  }
  magnitude |= sign;
  return DVM_BIT_CAST(T, magnitude);
}
