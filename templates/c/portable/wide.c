/* Results in two words, a value and its error. */

/* Dekker's three operations. */
dvm_impl_wide_T FN_quick_sum(T a, T b) {
  const T hi = dvm_add_rn_T(a, b);
  const dvm_impl_wide_T sum = {hi, dvm_add_rn_T(dvm_sub_rn_T(a, hi), b)};
  return sum;
}

/* A second fma gives the error. */
dvm_impl_wide_T FN_quick_fma(T a, T b, T c) {
  const T hi = dvm_fma_rn_T(a, b, c);
  const dvm_impl_wide_T sum = {hi, dvm_fma_rn_T(a, b, dvm_sub_rn_T(c, hi))};
  return sum;
}

/* An fma gives the error. */
dvm_impl_wide_T FN_product(T a, T b) {
  const T hi = dvm_mul_rn_T(a, b);
  const dvm_impl_wide_T product = {hi, dvm_fma_rn_T(a, b, -hi)};
  return product;
}

/* A product with the reciprocal, and another for the remainder. */
dvm_impl_wide_T FN_quotient(T a, T a_lo, T b, T b_lo) {
  const T reciprocal = dvm_impl_reciprocal_T(b);
  const T hi = dvm_mul_rn_T(a, reciprocal);
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-hi, b, a), dvm_fma_rn_T(-hi, b_lo, a_lo));
  const dvm_impl_wide_T quotient = {hi, dvm_mul_rn_T(rest, reciprocal)};
  return quotient;
}

/* Negates the bits, which are nearly a logarithm. The offset centres the error. */
T FN_root_slope(T root) {
  return dvm_impl_from_top_T(DVM_PER_TYPE(T, 0x7e740000U, 0x7fce8000U) - dvm_impl_top_T(root));
}

/* What ptxas makes of rcp.rn, without its test of the range. */
T FN_reciprocal_ptx(T x) {
  const T estimate = dvm_impl_rough_rcp_T(x);
  return dvm_fma_rn_T(estimate, dvm_fma_rn_T(-x, estimate, 1), estimate);
}

/* What ptxas makes of sqrt.rn, without its test of the range. */
T FN_root_ptx(T x) {
  /* The addend keeps the estimate finite for 0. */
  const T estimate = dvm_impl_rough_rsqrt_T(dvm_add_rn_T(x, 0x1p-126f));
  const T root = dvm_mul_rn_T(x, estimate);
  return dvm_fma_rn_T(dvm_fma_rn_T(-root, root, x), dvm_mul_rn_T(estimate, 0.5f), root);
}
