/* Long division, 18 bits at a time. A rough digit leaves an exact rest, which the next takes up. */
T FN(T x, T y, dvm_bool nearest, DVM_GENERIC dvm_i32 *quotient) {
  *quotient = 0;
  if (!dvm_isfinite_T(x) || !(dvm_abs_T(y) > 0)) {
    return dvm_impl_nan_T();
  }
  if (dvm_isinf_T(y) || dvm_abs_T(x) * (T)(1 + nearest) < dvm_abs_T(y)) {
    return x;
  }
  dvm_i32 above;
  dvm_i32 below;
  T rest = dvm_frexp_T(dvm_abs_T(x), (DVM_GENERIC dvm_i32 *)&above);
  const T divisor = dvm_frexp_T(dvm_abs_T(y), (DVM_GENERIC dvm_i32 *)&below);
  const T inverse = (T)dvm_impl_rough_rcp_f32((dvm_f32)divisor);
  dvm_u32 digits = 0;
  int gap = above - below;
  if (gap < 0) {
    rest /= 2;
  } else {
    do {
      const int places = dvm_min_i32(gap, 18);
      rest *= (T)(1 << places);
      const T digit = dvm_rint_T(rest * inverse);
      rest = dvm_fma_rn_T(-digit, divisor, rest);
      digits = (digits << places) + (dvm_u32)(dvm_i32)digit;
      gap -= places;
    } while (gap > 0);
  }
  digits -= rest < 0;
  rest = rest < 0 ? rest + divisor : rest;
  const int up = nearest && (digits & 1 ? 2 * rest >= divisor : 2 * rest > divisor);
  const int low = (int)((digits + (dvm_u32)up) & 7);
  *quotient = dvm_impl_sign_T(x) == dvm_impl_sign_T(y) ? low : -low;
  const int field = (1 << (T_exponent_bits - 1)) - 1 + (below >> 1);
  rest = dvm_mul_rn_T(
      up ? rest - divisor : rest, dvm_impl_signed_T(0, (dvm_u64)field << T_fraction_bits));
  rest =
      dvm_mul_rn_T(rest, dvm_impl_signed_T(0, (dvm_u64)(field + (below & 1)) << T_fraction_bits));
  return dvm_impl_sign_T(x) ? -rest : rest;
}
