/* Through double, where a sum that is near a tie is exact. */
T FN(T a, T b, T c) {
  const dvm_f32 product = dvm_mul_rn_f32(dvm_T_to_f32(a), dvm_T_to_f32(b));
  return dvm_f64_to_T(dvm_add_rn_f64((dvm_f64)product, (dvm_f64)dvm_T_to_f32(c)));
}
