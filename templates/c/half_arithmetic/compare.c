/* Compares as floats. */
dvm_bool FN(T a, T b) {
  const dvm_f32 x = dvm_T_to_f32(a);
  const dvm_f32 y = dvm_T_to_f32(b);
  const int unordered = dvm_impl_is_nan_T(a) | dvm_impl_is_nan_T(b);
  return unordered ? N_answer : dvm_impl_C_f32(x, y);
}
