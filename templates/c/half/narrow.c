/* Integer arithmetic on the fields, with one rounding. */
T FN(W x, dvm_rounding mode) {
  const int rebias = (1 << (W_exponent_bits - 1)) - (1 << (T_exponent_bits - 1));
  const U infinity = (((U)1 << T_exponent_bits) - 1) << T_fraction_bits;
  const U bits = DVM_BIT_CAST(U, x);
  const U magnitude = bits << 1 >> 1;
  const int field = (int)(magnitude >> W_fraction_bits);
  /* Without this part, what is left is the significand with its leading bit. */
  const int above_subnormal = field > 0 ? field - 1 : 0;
  const U significand = magnitude - ((U)above_subnormal << W_fraction_bits);
  const int exponent = above_subnormal - rebias;
  int shift = W_fraction_bits - T_fraction_bits + (exponent < 0 ? -exponent : 0);
  if (shift > W_fraction_bits + 2) {
    shift = W_fraction_bits + 2;
  }
  /* The leading bit, and a carry out of the rounding, add themselves to the exponent. */
  const int outward = mode == (bits >> (W_width - 1) ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const U directed = (significand + ((U)outward << shift) - (U)outward) >> shift;
  U rounded = mode == DVM_ROUNDING_RN ? dvm_impl_shift_rn_U(significand, shift) : directed;
  rounded += (U)(exponent > 0 ? exponent : 0) << T_fraction_bits;
  const int stays_finite =
      mode != DVM_ROUNDING_RN && !outward && field < (1 << W_exponent_bits) - 1;
  const U largest = infinity - (U)stays_finite;
  rounded = (rounded < largest ? rounded : largest) | bits >> (W_width - 1) << (T_width - 1);
  const T_bits result = (T_bits)(dvm_impl_is_nan_W(x) ? ((U)1 << (T_width - 1)) - 1 : rounded);
  return DVM_BIT_CAST(T, result);
}
