/* A polynomial in a, or in the root of (1 - a) / 2, whose rounding error goes to the low word. */
dvm_impl_wide_T FN(T a) {
  const dvm_i32 folded = a > (T)0.5f;
  const T z = dvm_impl_choose_T(folded, dvm_fma_rn_T(a, (T)-0.5f, (T)0.5f), dvm_mul_rn_T(a, a));
  const T root = dvm_impl_root_T(z);
  const T error = dvm_mul_rn_T(dvm_fma_rn_T(-root, root, z), dvm_impl_root_slope_T(root));
  const T s = dvm_impl_choose_T(folded, root, a), s_lo = dvm_impl_choose_T(folded, error, 0);
  const dvm_impl_wide_T result = {
      s, dvm_fma_rn_T(dvm_mul_rn_T(s, z), dvm_impl_asin_fit_T(z), s_lo)};
  return result;
}
