/* One step of Newton's method. */
dvm_impl_wide_T FN(dvm_impl_wide_T a) {
  const T root = dvm_impl_root_T(a.hi), rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, a.hi), a.lo);
  return dvm_impl_widen_T(
      root, dvm_mul_rn_T(dvm_mul_rn_T(rest, (T)0.5f), dvm_impl_reciprocal_T(root)));
}
