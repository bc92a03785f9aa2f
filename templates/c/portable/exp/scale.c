/* Adds n to the exponent, unless the result may leave the normal range. */
T FN(T y, T rounded) {
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T_bits held = DVM_BIT_CAST(T_bits, rounded);
  if (DVM_RARELY(!dvm_impl_below_T(n, DVM_PER_TYPE(T, 126, 1022)))) {
    /* Beyond this every result is 0 or infinite, and y may be anything. A NaN stays one. */
    if (!dvm_impl_below_T(n, DVM_PER_TYPE(T, 200, 2000))) {
      return n < 0 ? 0 : dvm_add_rn_T(n, dvm_impl_signed_T(0, dvm_impl_infinity_T()));
    }
    return dvm_impl_scale_T(y, (dvm_i16)held);
  }
  return dvm_impl_add_to_exponent_T(y, (dvm_u32)held);
}
