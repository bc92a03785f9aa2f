/* The product and the sum in two words. */
T FN(T n, T f) {
  const dvm_impl_wide_T rest = dvm_impl_log1p_reduced_T(f);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(rest.hi, dvm_impl_log2_e_T, n);
  const T minor = dvm_fma_rn_T(rest.hi, dvm_impl_log2_e_lo_T, head.lo);
  return dvm_add_rn_T(head.hi, dvm_fma_rn_T(rest.lo, dvm_impl_log2_e_T, minor));
}
