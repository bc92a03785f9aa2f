/* log((1 + |x|) / (1 - |x|)) / 2, with the quotient in two words.
 * Worst error found: 0.71 ulp in float, 0.66 in double. */
T FN(T x) {
  const T a = dvm_impl_fabs_T(x);
  /* Below, x^3 / 3 is under half a place of x. */
  if (DVM_RARELY(!dvm_impl_within_T(a, DVM_PER_TYPE(T, 0x1p-12f, 0x1p-27), 1))) {
    const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
    return a < 1 ? x : a == 1 ? dvm_impl_with_sign_T(infinity, x) : dvm_impl_nan_T();
  }
  const dvm_impl_wide_T above = dvm_impl_quick_sum_T(1, a), below = dvm_impl_quick_sum_T(1, -a);
  const dvm_impl_wide_T ratio = dvm_impl_quotient_T(above.hi, above.lo, below.hi, below.lo);
  return dvm_mul_rn_T(dvm_impl_log_of_sum_T(ratio.hi, ratio.lo), dvm_impl_with_sign_T((T)0.5f, x));
}
