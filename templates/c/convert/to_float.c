/* To floats, in a rounding mode. */

/* Integer arithmetic, with one rounding. */
T FN_from_integer(I x) {
  const int negative = I_has_sign & (int)((dvm_u64)x >> 63);
  return dvm_impl_pack_T(negative, negative ? 0 - (dvm_u64)x : (dvm_u64)x, 0, MODE);
}

/* The hardware's nearest, moved one place if that is on the wrong side. */
T FN_redirect(W x) {
  const T nearest = dvm_W_to_T(x);
  const dvm_u32 exact = (dvm_u32)dvm_impl_magnitude_W(x);
  const dvm_u32 rounded = (dvm_u32)dvm_impl_magnitude_W(dvm_T_to_W(nearest));
  const int outward = DVM_IS(M_constant, dvm_impl_sign_W(x) ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const int step = outward ? rounded < exact : -(rounded > exact);
  return DVM_BIT_CAST(T, (T_bits)(nearest.bits + (dvm_impl_is_nan_W(x) ? 0 : step)));
}

/* Through float. Rounding twice in one direction changes nothing. */
T FN_through_float(I x) {
  return dvm_f32_to_T_M(dvm_I_to_f32_M(x));
}
