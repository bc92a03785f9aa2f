/* 2^n 10^r, with x = n log10(2) + r and a polynomial in r, whose linear term takes r unrounded.
 * Worst error found: 0.94 ulp in float, 0.93 in double. */
T FN(T x) {
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_10_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T exact = dvm_fma_rn_T(n, -dvm_impl_log10_2_T, x);
  const T r = dvm_fma_rn_T(n, -dvm_impl_log10_2_lo_T, exact);
  const T rest = dvm_mul_rn_T(n, -dvm_impl_ln2_excess_T);
  const T tail = dvm_fma_rn_T(dvm_impl_exp10_fit_T(r), r, rest);
  return dvm_impl_exp_scale_T(dvm_add_rn_T(dvm_fma_rn_T(exact, dvm_impl_ln10_T, tail), 1), rounded);
}
