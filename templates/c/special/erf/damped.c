/* With r = 1 / (a + 2), erfcx(a) / r is e to a nearly linear function of r, so that what a
 * polynomial has to add is small and its errors are too. The exponent is kept in two words. */
T FN(T a, dvm_impl_wide_T damping) {
  const dvm_impl_wide_T divisor = dvm_impl_quick_sum_T(2, a);
  const T r = dvm_impl_reciprocal_T(divisor.hi), q = dvm_sub_rn_T(r, (T)0.25f);
  /* What r lacks, as a fraction of it, and what q lacks. */
  const T r_error = dvm_fma_rn_T(-divisor.lo, r, dvm_fma_rn_T(-divisor.hi, r, 1));
  const T q_error = dvm_fma_rn_T(r, r_error, dvm_sub_rn_T(r, dvm_add_rn_T(q, (T)0.25f)));

  const T rest = dvm_impl_erfcx_fit_T(q), growth = dvm_fma_rn_T(q, (T)2.5f, rest);
  const T growth_lo = dvm_add_rn_T(dvm_fma_rn_T(q, (T)2.5f, -growth), rest);
  const dvm_impl_wide_T power = dvm_impl_two_sum_T(growth, -damping.hi);
  const T lo = dvm_add_rn_T(dvm_fma_rn_T(q_error, (T)2.5f, r_error), growth_lo);
  const dvm_impl_reduced_T parts =
      dvm_impl_exp_parts_T(power.hi, dvm_add_rn_T(dvm_sub_rn_T(power.lo, damping.lo), lo));
  return dvm_impl_scale_T(dvm_fma_rn_T(r, parts.hi, dvm_mul_rn_T(r, parts.lo)), parts.n);
}
