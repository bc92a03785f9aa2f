/* The logarithm of 1 + x, held in two words.
 * Worst error found: 0.69 ulp in float, 0.65 in double. */
T FN(T x) {
  const dvm_impl_wide_T sum = dvm_impl_quick_sum_T(1, x);
  const T y = dvm_impl_with_sign_T(dvm_impl_log_of_sum_T(sum.hi, sum.lo), x);
  /* From 2^64 on, the 1 makes no difference. */
  return DVM_RARELY(!dvm_impl_within_T(sum.hi, (T)0x1p-64f, (T)0x1p64f))
      ? dvm_impl_log_far_T(sum.hi, 0)
      : y;
}
