/* Scales a subnormal up, then reads the exponent field. */
T FN(T x) {
  dvm_i32 bias;
  const T normal = dvm_abs_T(dvm_impl_normalized_T(x, (DVM_GENERIC dvm_i32 *)&bias));
  const T exponent = (T)((int)(DVM_BIT_CAST(T_bits, normal) >> T_fraction_bits) - bias);
  const T otherwise = dvm_isfinite_T(normal) ? exponent : normal;
  return normal == 0 ? dvm_impl_signed_T(1, dvm_impl_infinity_T()) : otherwise;
}
