/* 2^n 2^r, with x = n + r and a polynomial in r.
 * Worst error found: 0.88 ulp in float, 0.83 in double. */
T FN(T x) {
  const T rounded = dvm_add_rn_T(x, dvm_impl_rounder_T);
  const T r = dvm_sub_rn_T(x, dvm_sub_rn_T(rounded, dvm_impl_rounder_T));
  return dvm_impl_exp_scale_T(dvm_fma_rn_T(dvm_impl_exp2_fit_T(r), r, 1), rounded);
}
