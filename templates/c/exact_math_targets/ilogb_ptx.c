/* Scales a subnormal up, then reads the exponent field. */
dvm_i32 FN(T x) {
  dvm_i32 bias;
  const T normal = dvm_impl_normalized_T(x, (DVM_GENERIC dvm_i32 *)&bias);
  const int exponent = (int)(dvm_impl_magnitude_T(normal) >> T_fraction_bits) - bias;
  const int otherwise = dvm_isinf_T(normal) ? 0x7fffffff : exponent;
  return normal < 0 || normal > 0 ? otherwise : -0x7fffffff - 1;
}
