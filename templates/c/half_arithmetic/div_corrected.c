/* An estimate in float, and one step that leaves it close enough to round. */
T FN(T a, T b) {
  const dvm_f32 x = dvm_T_to_f32(a);
  const dvm_f32 y = dvm_T_to_f32(b);
  const dvm_f32 inverse = dvm_impl_rough_rcp_f32(y);
  const dvm_f32 rough = x * inverse;
  const dvm_f32 rest = dvm_fma_rn_f32(-rough, y, x);
  /* With a zero or an infinity, the estimate is exact and the rest is zero or a NaN. */
  return dvm_f32_to_T(rest < 0 || rest > 0 ? dvm_fma_rn_f32(rest, inverse, rough) : rough);
}
