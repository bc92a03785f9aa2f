/* An estimate, corrected by its exact residual. Extreme exponents take long division. */
T FN(T a, T b) {
  const T x = dvm_impl_abs_T(a);
  const T y = dvm_impl_abs_T(b);
  /* Within the middle half of the exponents, nothing below overflows or underflows. */
  const T_bits least = ((T_bits)1 << (T_width - 3)) + ((T_bits)2 << T_fraction_bits);
  const T_bits span = ((T_bits)1 << (T_width - 2)) - ((T_bits)4 << T_fraction_bits);
  if (DVM_BIT_CAST(T_bits, x) - least >= span || DVM_BIT_CAST(T_bits, y) - least >= span) {
    return dvm_impl_long_div_T(a, b);
  }
  const T inverse = 1 / y;
  const T rough = x * inverse;
  const T close = dvm_fma_rn_T(dvm_fma_rn_T(-rough, y, x), inverse, rough);
  const T rest = dvm_fma_rn_T(-close, y, x);
  const T other = dvm_impl_step_T(close, rest < 0 ? -1 : 1);
  const T best = dvm_impl_abs_T(dvm_fma_rn_T(-other, y, x)) < dvm_impl_abs_T(rest) ? other : close;
  return dvm_impl_signed_T(dvm_impl_sign_T(a) ^ dvm_impl_sign_T(b), DVM_BIT_CAST(T_bits, best));
}
