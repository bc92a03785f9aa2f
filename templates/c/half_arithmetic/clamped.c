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
