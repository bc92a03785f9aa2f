/* Knuth's six operations. */
dvm_impl_wide_T FN(T a, T b) {
  const T hi = dvm_add_rn_T(a, b), of_b = dvm_sub_rn_T(hi, a), of_a = dvm_sub_rn_T(hi, of_b);
  return dvm_impl_widen_T(hi, dvm_add_rn_T(dvm_sub_rn_T(a, of_a), dvm_sub_rn_T(b, of_b)));
}
