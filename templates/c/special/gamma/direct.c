/* Stirling's formula from 5/2 on. Below, a polynomial for lgamma(2 + t) less the logarithm of the
 * factors between x and 2 + t, of which there are at most two. */
dvm_impl_wide_T FN(T x) {
  const T t = dvm_sub_rn_T(x, dvm_rint_T(x));
  const int is_far = x > (T)2.5f, is_small = t == x;
  /* x (1 + x), x or 1; and x for Stirling's formula, so that one logarithm serves all. */
  const T first = is_far || x < (T)1.5f ? dvm_impl_fabs_T(x) : 1;
  const dvm_impl_wide_T logarithm =
      dvm_impl_wide_log_T(dvm_impl_quick_fma_T(first, is_small ? x : 0, first));
  if (is_far) {
    const T r = dvm_impl_reciprocal_T(x);
    dvm_impl_wide_T rest =
        dvm_impl_quick_fma_T(r, dvm_impl_lgamma_far_fit_T(dvm_mul_rn_T(r, r)), dvm_impl_stirling_T);
    rest.lo = dvm_add_rn_T(rest.lo, dvm_impl_stirling_lo_T);
    return dvm_impl_wide_add_T(
        dvm_impl_wide_times_T(dvm_impl_wide_plus_T(logarithm, -1), dvm_sub_rn_T(x, (T)0.5f)), rest);
  }
  dvm_impl_wide_T slope =
      dvm_impl_quick_fma_T(t, dvm_impl_lgamma_near_fit_T(t), dvm_impl_lgamma_slope_T);
  slope.lo = dvm_add_rn_T(slope.lo, dvm_impl_lgamma_slope_lo_T);
  return dvm_impl_wide_sub_T(dvm_impl_wide_times_T(slope, t), logarithm);
}
