/* The root of the sum of squares, corrected for the rounding of both. */
T FN(T x, T y) {
  const dvm_i32 steep = dvm_impl_fabs_T(y) > dvm_impl_fabs_T(x);
  const T lesser = dvm_impl_choose_T(steep, x, y), greater = dvm_impl_choose_T(steep, y, x);
  const dvm_impl_wide_T sum = dvm_impl_quick_fma_T(lesser, lesser, dvm_mul_rn_T(greater, greater));
  const T root = dvm_impl_root_T(sum.hi);
  const T rest = dvm_add_rn_T(dvm_fma_rn_T(-root, root, sum.hi), sum.lo);
  return dvm_fma_rn_T(rest, dvm_impl_root_slope_T(root), root);
}
