/* The hardware's nearest, moved one place if that is on the wrong side. */
T FN(W x) {
  const T nearest = dvm_W_to_T(x);
  const dvm_u32 exact = (dvm_u32)dvm_impl_magnitude_W(x);
  const dvm_u32 rounded = (dvm_u32)dvm_impl_magnitude_W(dvm_T_to_W(nearest));
  const int outward = M_constant == (dvm_impl_sign_W(x) ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const int step = outward ? rounded < exact : -(rounded > exact);
  return DVM_BIT_CAST(T, (T_bits)(nearest.bits + (dvm_impl_is_nan_W(x) ? 0 : step)));
}
