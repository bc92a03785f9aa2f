/* log(|x| + sqrt(x^2 + 1)), with the argument in two words.
 * Worst error found: 0.73 ulp in float, 0.65 in double. */
T FN(T x) {
  const T a = dvm_impl_fabs_T(x);
  /* Below, x^3 / 6 is under half a place of x. Above, 1 is lost beside x^2. */
  if (DVM_RARELY(!dvm_impl_within_T(a, DVM_PER_TYPE(T, 0x1p-12f, 0x1p-26), (T)0x1p32f))) {
    return a < 1 ? x : dvm_impl_with_sign_T(dvm_impl_log_far_T(a, 1), x);
  }
  const dvm_impl_wide_T square = dvm_impl_quick_fma_T(a, a, 1);
  const T root = dvm_impl_root_T(square.hi);
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, square.hi), square.lo);
  const dvm_impl_wide_T sum = dvm_impl_quick_sum_T(root, a);
  const T lo = dvm_fma_rn_T(rest, dvm_impl_reciprocal_T(dvm_add_rn_T(root, root)), sum.lo);
  return dvm_impl_with_sign_T(dvm_impl_log_of_sum_T(sum.hi, lo), x);
}
