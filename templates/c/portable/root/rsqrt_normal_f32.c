/* An estimate and a step of the second order. From any estimate within 2^-22.9 that rounds
 * correctly, so targets may differ in theirs. */
T FN(T x) {
  const T y = dvm_impl_rsqrt_estimate_T(x);
  const dvm_impl_wide_T root = dvm_impl_product_T(x, y);
  const T error = dvm_fma_rn_T(-root.lo, y, dvm_fma_rn_T(-root.hi, y, 1));
  return dvm_fma_rn_T(dvm_mul_rn_T(y, error), dvm_fma_rn_T(error, 0.375f, 0.5f), y);
}
