/* 2^n e^r, with x = n log(2) + r and a polynomial in r.
 * Worst error found: 0.90 ulp in float, 0.87 in double. */
T FN(T x) {
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_fma_rn_T(n, -dvm_impl_ln2_lo_T, dvm_fma_rn_T(n, -dvm_impl_ln2_T, x));
  const T slope = dvm_fma_rn_T(dvm_impl_exp_fit_T(r), r, 1);
  return dvm_impl_exp_scale_T(dvm_fma_rn_T(slope, r, 1), rounded);
}
