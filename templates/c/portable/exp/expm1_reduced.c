/* A polynomial whose first two terms are summed exactly. */
dvm_impl_wide_T FN(T r, T r_lo) {
  const T half_r = dvm_mul_rn_T(r, (T)0.5f);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(r, half_r, r);
  const T cube = dvm_mul_rn_T(dvm_mul_rn_T(r, r), r);
  const T tail = dvm_fma_rn_T(cube, dvm_impl_expm1_fit_T(r), head.lo);
  const T shift = dvm_fma_rn_T(r_lo, dvm_add_rn_T(head.hi, tail), r_lo);
  const dvm_impl_wide_T result = {head.hi, dvm_add_rn_T(tail, shift)};
  return result;
}
