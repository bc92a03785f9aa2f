/* An odd polynomial near 0, and 1 - e^(p(x) - x^2) beyond.
 * Measured error: 0.92 ulp (float), 0.80 (double). */
T FN(T x) {
  /* From here on erfc is below 1/4, so that an ulp of it is a quarter of one of the result. */
  if (dvm_impl_fabs_T(x) < (T)0.875f) {
    return dvm_fma_rn_T(x, dvm_impl_erf_near_fit_T(dvm_mul_rn_T(x, x)), x);
  }
  /* Here the result has reached 1. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 4, 6));
  const T rest = dvm_impl_erf_far_fit_T(dvm_sub_rn_T(a, 1)), power = dvm_fma_rn_T(-a, a, rest);
  const dvm_impl_reduced_T tail =
      dvm_impl_exp_parts_T(power, dvm_add_rn_T(dvm_fma_rn_T(-a, a, -power), rest));
  const T scale = -dvm_impl_power_of_two_T(tail.n);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(tail.hi, scale, 1);
  return dvm_impl_with_sign_T(dvm_add_rn_T(head.hi, dvm_fma_rn_T(tail.lo, scale, head.lo)), x);
}
