/* pi / 2 - asin(x) up to 1/2; beyond, 2 asin(sqrt((1 - |x|) / 2)), or pi less that.
 * Worst error found: 0.69 ulp in float, 0.72 in double. */
T FN(T x) {
  const dvm_i32 folded = dvm_impl_fabs_T(x) > (T)0.5f;
  const dvm_impl_wide_T angle = dvm_impl_asin_reduced_T(dvm_impl_fabs_T(x));
  /* The sum's sign is dropped, so subtracting the angle is subtracting from it. */
  const T side = dvm_impl_with_sign_T(1, x);
  const T octants =
      dvm_sub_rn_T(dvm_impl_choose_T(folded, side, -side), dvm_impl_choose_T(folded, 1, side));
  const T y = dvm_impl_fabs_T(dvm_impl_add_octants_T(octants, angle.hi, angle.lo));
  return dvm_mul_rn_T(y, dvm_impl_choose_T(folded, 2, 1));
}
