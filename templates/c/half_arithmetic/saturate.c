/* Then a clamp. */
T FN(T x) {
  return dvm_min_T(dvm_max_T(x, dvm_f32_to_T(0)), dvm_f32_to_T(1));
}
