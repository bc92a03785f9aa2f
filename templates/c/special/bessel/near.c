/* Polynomials in a^2 for J, and for what Y has besides its logarithm and its pole. */
dvm_impl_wide_T FN(T a, dvm_i32 second) {
  const dvm_impl_wide_T z = dvm_impl_product_T(a, a);
  const dvm_impl_wide_T slope =
      dvm_impl_quick_fma_T(z.hi, dvm_impl_N_j_fit_T(z.hi), N_order ? (T)-0.125f : (T)-0.25f);
  dvm_impl_wide_T j = dvm_impl_wide_plus_T(dvm_impl_wide_mul_T(z, slope), 1);
  if (N_order) {
    j = dvm_impl_wide_times_T(j, dvm_mul_rn_T(a, (T)0.5f));
  }
  if (!second) {
    return j;
  }
  /* Here only the pole counts, and 1 / a may overflow though the result does not. */
  if (N_order && DVM_RARELY(a < (T)0x1p-100f)) {
    return dvm_impl_widen_T(dvm_div_rn_T(-dvm_impl_two_over_pi_T, a), 0);
  }
  dvm_impl_wide_T rest = dvm_impl_widen_T(dvm_impl_N_y_fit_T(z.hi), 0);
  if (N_order) {
    rest = dvm_impl_wide_sub_T(dvm_impl_product_T(rest.hi, a), dvm_impl_quotient_T(1, 0, a, 0));
  }
  const dvm_impl_wide_T logarithm = dvm_impl_wide_log_T(dvm_impl_widen_T(a, 0));
  return dvm_impl_wide_div_T(dvm_impl_wide_add_T(dvm_impl_wide_mul_T(logarithm, j), rest),
      dvm_impl_widen_T(dvm_impl_half_pi_T, dvm_impl_half_pi_lo_T));
}
