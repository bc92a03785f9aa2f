/* A polynomial up to 1/2, and pi / 2 - 2 asin(sqrt((1 - |x|) / 2)) beyond.
 * Worst error found: 0.72 ulp in float, 0.78 in double. */
T FN(T x) {
  const dvm_i32 folded = dvm_impl_fabs_T(x) > (T)0.5f;
  const dvm_impl_wide_T angle = dvm_impl_asin_reduced_T(dvm_impl_fabs_T(x));
  const T octants = dvm_impl_choose_T(folded, -1, 0);
  const T y = dvm_impl_add_octants_T(octants, angle.hi, angle.lo);
  return dvm_impl_with_sign_T(dvm_fma_rn_T(-octants, y, y), x);
}
