/* Correctly rounded arithmetic, in integers alone. */

/* Integer arithmetic on 128 bits, with one rounding. */
T FN_fma(T a, T b, T c, dvm_rounding mode) {
  const dvm_u64 infinity = dvm_impl_infinity_T();
  const dvm_u64 larger = dvm_max_u64(dvm_impl_magnitude_T(a), dvm_impl_magnitude_T(b));
  const dvm_u64 smaller = dvm_min_u64(dvm_impl_magnitude_T(a), dvm_impl_magnitude_T(b));
  const dvm_u64 addend = dvm_impl_magnitude_T(c);
  int negative = dvm_impl_sign_T(a) ^ dvm_impl_sign_T(b);
  const int opposed = negative != dvm_impl_sign_T(c);
  if (larger >= infinity || addend > infinity) {
    const int invalid =
        larger != infinity || addend > infinity || smaller == 0 || (addend == infinity && opposed);
    return invalid ? dvm_impl_nan_T() : dvm_impl_signed_T(negative, infinity);
  }
  if (smaller == 0 || addend == infinity) {
    return addend == 0 && opposed ? dvm_impl_signed_T(DVM_IS(mode, DVM_ROUNDING_RD), 0) : c;
  }
  /* Both terms start near bit 124 and end in 20 zeros, so aligning loses bits only from a term that
   * is too small to cancel the other. */
  const dvm_u64 x = dvm_impl_significand_T(a) << 10;
  const dvm_u64 y = dvm_impl_significand_T(b) << 10;
  const int product_exponent = dvm_impl_exponent_T(a) + dvm_impl_exponent_T(b) - 20;
  const int addend_exponent = addend ? dvm_impl_exponent_T(c) - 72 : product_exponent;
  const int exponent = dvm_max_i32(product_exponent, addend_exponent);
  const int product_shift = exponent - product_exponent;
  const int addend_shift = exponent - addend_exponent;
  dvm_u64 high = dvm_mulhi_u64(x, y);
  dvm_u64 low = dvm_impl_shift_sticky(high, x * y, product_shift);
  high = product_shift < 64 ? high >> product_shift : 0;
  dvm_u64 other_high = dvm_impl_significand_T(c) << 8;
  const dvm_u64 other_low = dvm_impl_shift_sticky(other_high, 0, addend_shift);
  other_high = addend_shift < 64 ? other_high >> addend_shift : 0;
  if (opposed) {
    high -= other_high + dvm_impl_is_below(low, other_low);
    low -= other_low;
  } else {
    low += other_low;
    high += other_high + dvm_impl_is_below(low, other_low);
  }
  if (high >> 63) {
    negative = !negative;
    high = ~high + (low == 0);
    low = 0 - low;
  }
  if ((high | low) == 0) {
    return dvm_impl_signed_T(DVM_IS(mode, DVM_ROUNDING_RD), 0);
  }
  const int excess = 64 - dvm_clz_u64(high);
  return dvm_impl_pack_T(
      negative, dvm_impl_shift_sticky(high, low, excess), exponent + excess, mode);
}

/* A fused multiply-add in integer arithmetic. */
T FN_sum(T a, T b, dvm_rounding mode) {
  return dvm_impl_fma_T(b, 1, a, mode);
}

/* Long division, a bit at a time. */
T FN_long_div(T a, T b) {
  const dvm_u64 infinity = dvm_impl_infinity_T();
  const dvm_u64 above = dvm_impl_magnitude_T(a);
  const dvm_u64 below = dvm_impl_magnitude_T(b);
  const int negative = dvm_impl_sign_T(a) ^ dvm_impl_sign_T(b);
  /* Zeros, infinities and NaNs, as one range. Tests for each would become a switch, of which the
   * Khronos translator makes an invalid OpPhi. */
  if (above - 1 >= infinity - 1 || below - 1 >= infinity - 1) {
    const int invalid = above > infinity || below > infinity || above == below;
    return invalid ? dvm_impl_nan_T() : dvm_impl_signed_T(negative, above < below ? 0 : infinity);
  }
  const int places = T_fraction_bits + 4;
  const dvm_u64 divisor = dvm_impl_significand_T(b);
  dvm_u64 rest = dvm_impl_significand_T(a);
  dvm_u64 quotient = 0;
  for (int place = 0; place < places; place++) {
    const int fits = rest >= divisor;
    quotient = quotient << 1 | (dvm_u64)fits;
    rest = (fits ? rest - divisor : rest) << 1;
  }
  const int exponent = dvm_impl_exponent_T(a) - dvm_impl_exponent_T(b) - (places - 1);
  return dvm_impl_pack_T(negative, quotient | (rest != 0), exponent, DVM_ROUNDING_RN);
}

/* The schoolbook root, a bit at a time. */
T FN_long_sqrt(T x) {
  const dvm_u64 magnitude = dvm_impl_magnitude_T(x);
  if (magnitude == 0 || magnitude >= dvm_impl_infinity_T() || dvm_impl_sign_T(x)) {
    return magnitude != 0 && dvm_impl_sign_T(x) ? dvm_impl_nan_T() : x;
  }
  /* Two bits come down at each step, from a radicand whose exponent is even. */
  const int places = T_fraction_bits + 3;
  const int odd = dvm_impl_exponent_T(x) & 1;
  dvm_u64 radicand = dvm_impl_significand_T(x) << (10 + odd);
  dvm_u64 rest = 0;
  dvm_u64 root = 0;
  for (int place = 0; place < places; place++) {
    rest = rest << 2 | radicand >> 62;
    radicand <<= 2;
    const dvm_u64 trial = root << 2 | 1;
    root = root << 1 | (rest >= trial);
    rest = rest >= trial ? rest - trial : rest;
  }
  const int exponent = (dvm_impl_exponent_T(x) - odd) / 2 + 27 - places;
  return dvm_impl_pack_T(0, root | (rest != 0), exponent, DVM_ROUNDING_RN);
}
