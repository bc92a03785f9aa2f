/* The fields of a float, and the packing of a rounded result. */

/* The top bit. */
dvm_i32 FN_sign(T x) {
  return (dvm_i32)(DVM_BIT_CAST(T_bits, x) >> (T_width - 1));
}

/* The bits without the sign. */
dvm_u64 FN_magnitude(T x) {
  return DVM_BIT_CAST(T_bits, x) & (((dvm_u64)1 << (T_width - 1)) - 1);
}

/* The field less the bias, and less what normalizing a subnormal takes. */
dvm_i32 FN_exponent(T x) {
  const dvm_u64 magnitude = dvm_impl_magnitude_T(x);
  const int field = (int)(magnitude >> T_fraction_bits);
  const int top = field ? field : 64 - dvm_clz_u64(magnitude) - T_fraction_bits;
  return top - ((1 << (T_exponent_bits - 1)) - 1) - 52;
}

/* The fraction with its leading bit, moved up to bit 52. */
dvm_u64 FN_significand(T x) {
  const dvm_u64 leading = (dvm_u64)1 << T_fraction_bits;
  const dvm_u64 magnitude = dvm_impl_magnitude_T(x);
  const dvm_u64 digits = magnitude < leading ? magnitude : leading | (magnitude & (leading - 1));
  return digits << (dvm_clz_u64(digits) - 11);
}

/* A full exponent field. */
dvm_u64 FN_infinity(void) {
  return (((dvm_u64)1 << T_exponent_bits) - 1) << T_fraction_bits;
}

/* The top bit's borrow. A comparison could become OpIAddCarry, which PoCL lacks. */
dvm_u64 FN_below_by_bits(dvm_u64 a, dvm_u64 b) {
  return ((~a & b) | (~(a ^ b) & (a - b))) >> 63;
}

/* Shifts, and keeps in the lowest bit whether any was lost. */
dvm_u64 FN_shift_sticky(dvm_u64 high, dvm_u64 low, dvm_i32 shift) {
  if (shift >= 64) {
    low = high | (low != 0);
    high = 0;
    shift = shift > 127 ? 63 : shift - 64;
  }
  /* In two steps, so that a shift of 0 needs no case of its own. */
  return high << 1 << (63 - shift) | low >> shift | (low << 1 << (63 - shift) != 0);
}

/* Integer arithmetic, with one rounding. */
T FN_pack(dvm_i32 negative, dvm_u64 significand, dvm_i32 exponent, dvm_rounding mode) {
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
  const int outward = DVM_IS(mode, negative ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const int inexact = digits << (64 - shift) != 0;
  dvm_u64 magnitude = DVM_IS(mode, DVM_ROUNDING_RN)
      ? dvm_impl_shift_rn_u64(digits, shift)
      : (digits >> shift) + (dvm_u64)(outward & inexact);
  magnitude += (dvm_u64)(field < 0 ? 0 : field) << T_fraction_bits;
  const dvm_u64 largest =
      dvm_impl_infinity_T() - (DVM_IS(mode, DVM_ROUNDING_RN) || outward ? 0 : 1);
  return dvm_impl_signed_T(negative, magnitude < largest ? magnitude : largest);
}
