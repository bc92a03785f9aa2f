/* The schoolbook root, a bit at a time. */
T FN(T x) {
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
