/* With x = 2^n (1 + f) and s = f / (2 + f), n log(2) + 2 atanh(s). The terms in s and s^3 are kept
 * in two words. */
dvm_impl_wide_T FN(T x, dvm_i32 octaves) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  const T f = parts.hi, n = (T)(parts.n + octaves);
  const T reciprocal = dvm_impl_reciprocal_T(dvm_add_rn_T(f, 2));
  const T s = dvm_mul_rn_T(f, reciprocal);
  const T s_lo = dvm_mul_rn_T(dvm_fma_rn_T(-s, f, dvm_fma_rn_T(s, -2, f)), reciprocal);

  const dvm_impl_wide_T z = dvm_impl_product_T(s, s), cube = dvm_impl_product_T(z.hi, s);
  const dvm_impl_wide_T factor =
      dvm_impl_quick_fma_T(z.hi, dvm_impl_log_wide_fit_T(z.hi), dvm_impl_two_thirds_T);
  const dvm_impl_wide_T series = dvm_impl_quick_fma_T(cube.hi, factor.hi, dvm_add_rn_T(s, s));
  T lo = dvm_fma_rn_T(dvm_fma_rn_T(z.lo, s, cube.lo), factor.hi, series.lo);
  lo = dvm_fma_rn_T(cube.hi, dvm_add_rn_T(factor.lo, dvm_impl_two_thirds_lo_T), lo);
  /* The derivative is 2 / (1 - s^2). */
  lo = dvm_fma_rn_T(dvm_fma_rn_T(dvm_fma_rn_T(z.hi, z.hi, z.hi), s_lo, s_lo), 2, lo);

  const T hi = dvm_fma_rn_T(n, dvm_impl_ln2_T, series.hi);
  const T error = dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_ln2_T, -hi), series.hi);
  const dvm_impl_wide_T result = {hi, dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_ln2_lo_T, lo), error)};
  return result;
}
