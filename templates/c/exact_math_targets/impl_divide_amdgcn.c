/* Long division of the fractions. */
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
  dvm_u32 digits;
  T rest = dvm_frexp_T(dvm_abs_T(x), (DVM_GENERIC dvm_i32 *)&above);
  const T divisor = dvm_frexp_T(dvm_abs_T(y), (DVM_GENERIC dvm_i32 *)&below);
  const T inverse = (T)dvm_impl_rough_rcp_f32((dvm_f32)divisor);
  rest = dvm_impl_long_division_T(
      rest, divisor, inverse, above - below, (DVM_GENERIC dvm_u32 *)&digits);
  rest = dvm_impl_last_digit_T(rest, divisor, nearest, (DVM_GENERIC dvm_u32 *)&digits);
  *quotient = (dvm_i32)digits * (dvm_impl_sign_T(x) == dvm_impl_sign_T(y) ? 1 : -1);
  return dvm_ldexp_T(dvm_impl_sign_T(x) ? -rest : rest, below);
}
