/* One step for a quotient below 2^18, and otherwise long division of the significands. */
T FN(T x, T y, dvm_bool nearest, DVM_GENERIC dvm_i32 *quotient) {
  T rest = dvm_abs_T(x);
  T divisor = dvm_abs_T(y);
  *quotient = 0;
  if (rest * (T)(1 + nearest) < divisor) {
    return x;
  }
  /* Every special operand, and every divisor out of the estimate's range, spoils this one. */
  T inverse = (T)dvm_impl_rough_rcp_f32((dvm_f32)divisor);
  const T estimate = rest * inverse;
  T unit = 1;
  dvm_u32 digits;
  if (__builtin_expect(estimate > (T)0.25F && estimate < (T)0x1p18F, 1)) {
    rest = dvm_impl_long_division_T(rest, divisor, inverse, 0, (DVM_GENERIC dvm_u32 *)&digits);
  } else if (!dvm_isfinite_T(x) || !(divisor > 0)) {
    return dvm_impl_nan_T();
  } else if (nearest && dvm_isinf_T(y)) {
    return x;
  } else {
    const T_bits fields = (T_bits)dvm_impl_infinity_T();
    const T_bits one = DVM_BIT_CAST(T_bits, (T)1);
    dvm_i32 x_bias;
    dvm_i32 y_bias;
    const T_bits above =
        DVM_BIT_CAST(T_bits, dvm_impl_normalized_T(rest, (DVM_GENERIC dvm_i32 *)&x_bias));
    const T_bits below =
        DVM_BIT_CAST(T_bits, dvm_impl_normalized_T(divisor, (DVM_GENERIC dvm_i32 *)&y_bias));
    const int gap =
        (int)(above >> T_fraction_bits) - x_bias - ((int)(below >> T_fraction_bits) - y_bias);
    /* y is the divisor times a power of two, which may be subnormal. */
    unit = dvm_mul_rn_T(DVM_BIT_CAST(T, below & fields),
        DVM_BIT_CAST(T, 2 * one - ((T_bits)y_bias << T_fraction_bits)));
    divisor = DVM_BIT_CAST(T, (below & ~fields) | one);
    inverse = (T)dvm_impl_rough_rcp_f32((dvm_f32)divisor);
    rest = dvm_impl_long_division_T(DVM_BIT_CAST(T, (above & ~fields) | one), divisor, inverse, gap,
        (DVM_GENERIC dvm_u32 *)&digits);
  }
  rest = dvm_impl_last_digit_T(rest, divisor, nearest, (DVM_GENERIC dvm_u32 *)&digits);
  *quotient = (dvm_i32)digits * (dvm_impl_sign_T(x) == dvm_impl_sign_T(y) ? 1 : -1);
  return dvm_mul_rn_T(rest, dvm_copysign_T(unit, x));
}
