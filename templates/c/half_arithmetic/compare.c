/* Compares as floats. */
dvm_bool FN(T a, T b) {
  const int unordered = dvm_impl_unordered_T(a, b);
  const int holds = dvm_impl_C_f32(dvm_T_to_f32(a), dvm_T_to_f32(b));
  return N_answer ? holds | unordered : holds & !unordered;
}
