/* A polynomial in x^2 up to 6, and beyond it the exponential of |x| - log|x| / 2 and a polynomial
 * in 1 / |x|.
 * Measured error: 2.4 ulp. */
T FN(T x) {
  /* At 800 the result has overflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), 800);
  T value;
  /* Further out the rounding errors of the terms add up to too much. */
  if (a <= 6) {
    const dvm_impl_wide_T z = dvm_impl_product_T(a, a);
    const dvm_impl_wide_T terms = dvm_impl_product_T(z.hi, dvm_impl_N_i_near_fit_T(z.hi));
    /* Where the low word of z matters, the derivative in z is about 5/64 of the value. */
    const T lo = dvm_fma_rn_T(dvm_mul_rn_T(z.lo, (T)0x1.4p-4f), terms.hi, terms.lo);
    const T leading = N_order ? dvm_mul_rn_T(a, (T)0.5f) : 1;
    value = dvm_fma_rn_T(leading, terms.hi, dvm_fma_rn_T(leading, lo, leading));
  } else {
    const T rest = dvm_impl_N_i_far_fit_T(dvm_sub_rn_T(dvm_impl_reciprocal_T(a), (T)0x1.8p-4f));
    const dvm_impl_wide_T power = dvm_impl_wide_add_T(
        dvm_impl_quick_sum_T(a, rest), dvm_impl_wide_times_T(dvm_impl_log_wide_T(a, 0), (T)-0.5f));
    value = dvm_impl_exp_wide_T(power.hi, power.lo);
  }
  return N_order ? dvm_impl_with_sign_T(value, x) : value;
}
