/* A polynomial whose first two terms are summed exactly. */
dvm_impl_wide_T FN(T f) {
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(f, dvm_mul_rn_T(f, -0.5f), f);
  const T cube = dvm_mul_rn_T(dvm_mul_rn_T(f, f), f);
  const dvm_impl_wide_T result = {head.hi, dvm_fma_rn_T(cube, dvm_impl_log_fit_T(f), head.lo)};
  return result;
}
