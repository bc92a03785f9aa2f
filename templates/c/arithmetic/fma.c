/* Integer arithmetic on 128 bits, with one rounding. */
T FN(T a, T b, T c, dvm_rounding mode) {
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
    return addend == 0 && opposed ? dvm_impl_signed_T(mode == DVM_ROUNDING_RD, 0) : c;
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
    return dvm_impl_signed_T(mode == DVM_ROUNDING_RD, 0);
  }
  const int excess = 64 - dvm_clz_u64(high);
  return dvm_impl_pack_T(
      negative, dvm_impl_shift_sticky(high, low, excess), exponent + excess, mode);
}
