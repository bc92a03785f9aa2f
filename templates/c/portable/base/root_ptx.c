/* What ptxas makes of sqrt.rn, without its test of the range. */
T FN(T x) {
  /* The addend keeps the estimate finite for 0. */
  const T estimate = dvm_impl_rough_rsqrt_T(dvm_add_rn_T(x, 0x1p-126f));
  const T root = dvm_mul_rn_T(x, estimate);
  return dvm_fma_rn_T(dvm_fma_rn_T(-root, root, x), dvm_mul_rn_T(estimate, 0.5f), root);
}
