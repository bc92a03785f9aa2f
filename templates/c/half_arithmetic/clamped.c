/* Arithmetic whose result is clamped. */

/* Then a clamp. */
T FN_saturate(T x) {
  return dvm_min_T(dvm_max_T(x, dvm_impl_constant_T(0)), dvm_impl_constant_T(1));
}

/* Then a clamp. */
T FN_binary_sat(T a, T b) {
  return dvm_saturate_T(dvm_OP_T(a, b));
}

/* Then a clamp. */
T FN_fma_sat(T a, T b, T c) {
  return dvm_saturate_T(dvm_fma_T(a, b, c));
}

/* Then a maximum with zero. */
T FN_fma_relu(T a, T b, T c) {
  return dvm_maximum_T(dvm_fma_T(a, b, c), dvm_f32_to_T(0));
}

/* A maximum, then a minimum. */
W FN_saturate_wide(W x) {
  return dvm_min_W(dvm_max_W(x, 0), 1);
}

/* A clamp before the rounding, which might overflow to a NaN or lose the sign. */
T FN_binary_sat_wide(T a, T b) {
  return dvm_W_to_T(dvm_impl_saturate_W(dvm_OP_rn_W((W)dvm_T_to_f32(a), (W)dvm_T_to_f32(b))));
}

/* A clamp before the rounding, which might overflow to a NaN or lose the sign. */
T FN_fma_sat_wide(T a, T b, T c) {
  const W odd = dvm_impl_odd_fma_W((W)dvm_T_to_f32(a), (W)dvm_T_to_f32(b), (W)dvm_T_to_f32(c));
  return dvm_W_to_T(dvm_impl_saturate_W(odd));
}

/* A maximum with zero before the rounding, which might overflow to a NaN or lose the sign. */
T FN_fma_relu_wide(T a, T b, T c) {
  const W odd = dvm_impl_odd_fma_W((W)dvm_T_to_f32(a), (W)dvm_T_to_f32(b), (W)dvm_T_to_f32(c));
  return dvm_W_to_T(dvm_maximum_W(odd, 0));
}
