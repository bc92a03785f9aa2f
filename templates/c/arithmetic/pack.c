/* Integer arithmetic, with one rounding. */
T FN(dvm_i32 negative, dvm_u64 significand, dvm_i32 exponent, dvm_rounding mode) {
  if (significand == 0) {
    return dvm_impl_signed_T(negative, 0);
  }
  /* Bring the leading bit to bit 62. The lowest bit says whether anything at all lies below. */
  const int zeros = dvm_clz_u64(significand);
  dvm_u64 digits = significand << zeros >> 1 | (significand << zeros & 1);
  /* One less than the exponent field, since the leading bit adds itself to it. */
  const int field = exponent + 61 - zeros + (1 << (T_exponent_bits - 1));
  int shift = 62 - T_fraction_bits + (field < 0 ? -field : 0);
  if (shift > 63) {
    digits = 1;
    shift = 63;
  }
  const int outward = mode == (negative ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const int inexact = digits << (64 - shift) != 0;
  dvm_u64 magnitude = mode == DVM_ROUNDING_RN ? dvm_impl_shift_rn_u64(digits, shift)
                                              : (digits >> shift) + (dvm_u64)(outward & inexact);
  magnitude += (dvm_u64)(field < 0 ? 0 : field) << T_fraction_bits;
  const dvm_u64 largest = dvm_impl_infinity_T() - (mode == DVM_ROUNDING_RN || outward ? 0 : 1);
  return dvm_impl_signed_T(negative, magnitude < largest ? magnitude : largest);
}
