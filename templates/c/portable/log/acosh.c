/* log(x + sqrt(x^2 - 1)), with the argument in two words.
 * Worst error found: 0.71 ulp in float, 0.62 in double. */
T FN(T x) {
  /* From 2^32 on, 1 is lost beside x^2. */
  if (DVM_RARELY(!(x > 1 && x < (T)0x1p32f))) {
    return x > 1 ? dvm_impl_log_far_T(x, 1) : x == 1 ? 0 : dvm_impl_nan_T();
  }
  const dvm_impl_wide_T square = dvm_impl_product_T(x, x);
  const T root = dvm_impl_root_T(dvm_fma_rn_T(x, x, -1));
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, dvm_sub_rn_T(square.hi, 1)), square.lo);
  const dvm_impl_wide_T sum = dvm_impl_quick_sum_T(x, root);
  const T lo = dvm_fma_rn_T(rest, dvm_impl_reciprocal_T(dvm_add_rn_T(root, root)), sum.lo);
  return dvm_impl_log_of_sum_T(sum.hi, lo);
}
