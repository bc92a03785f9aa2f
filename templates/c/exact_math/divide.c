/* Long division of the significands, a bit at a time. */
T FN(T x, T y, dvm_bool nearest, DVM_GENERIC dvm_i32 *quotient) {
  const dvm_u64 infinity = dvm_impl_infinity_T();
  const dvm_u64 above = dvm_impl_magnitude_T(x);
  const dvm_u64 below = dvm_impl_magnitude_T(y);
  const int gap = dvm_impl_exponent_T(x) - dvm_impl_exponent_T(y);
  *quotient = 0;
  if (above >= infinity || below > infinity || below == 0) {
    return dvm_impl_nan_T();
  }
  if (above == 0 || below == infinity || gap < -1) {
    return x;
  }
  /* The unit is half of y's last place, so that an x in the binade below y is whole too. */
  const int unused = 52 - T_fraction_bits;
  const T_bits divisor = (T_bits)(dvm_impl_significand_T(y) >> unused << 1);
  T_bits rest = (T_bits)(dvm_impl_significand_T(x) >> unused);
  dvm_u32 digits = 0;
  for (int place = 0; place <= gap; place++) {
    rest <<= 1;
    digits = digits << 1 | (rest >= divisor);
    rest = rest >= divisor ? rest - divisor : rest;
  }
  const int up = nearest && 2 * rest + (digits & 1) > divisor;
  const int low = (int)((digits + (dvm_u32)up) & 7);
  *quotient = dvm_impl_sign_T(x) == dvm_impl_sign_T(y) ? low : -low;
  return dvm_impl_pack_T(dvm_impl_sign_T(x) ^ up, up ? divisor - rest : rest,
      dvm_impl_exponent_T(y) + unused - 1, DVM_ROUNDING_RN);
}
