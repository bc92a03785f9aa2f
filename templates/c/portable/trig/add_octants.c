/* The leading words are summed exactly. */
T FN(T n, T hi, T lo) {
  const T head = dvm_fma_rn_T(n, dvm_impl_quarter_pi_T, hi);
  const T error = dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_quarter_pi_T, -head), hi);
  return dvm_add_rn_T(head, dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_quarter_pi_lo_T, lo), error));
}
