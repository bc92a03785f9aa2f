/* Through float, between conversions that keep it from being fused. */
T FN(T a, T b) {
  return dvm_f32_to_T(dvm_impl_bare_OP_f32(dvm_T_to_f32(a), dvm_T_to_f32(b)));
}
