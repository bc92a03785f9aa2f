/* Long division, a bit at a time. */
T FN(T a, T b) {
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
