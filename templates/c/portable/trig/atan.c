/* The angle of (1, |x|), reflected into the first octant.
 * Worst error found: 0.78 ulp in float, 0.70 in double. */
T FN(T x) {
  /* Beyond 2^60 the result rounds to pi / 2. A NaN passes. */
  const T a = dvm_impl_fabs_T(x) > (T)0x1p60f ? (T)0x1p60f : dvm_impl_fabs_T(x);
  const dvm_i32 steep = a > 1;
  const T angle = dvm_impl_atan_ratio_T(dvm_impl_choose_T(steep, 1, a),
      dvm_impl_choose_T(steep, a, 1), dvm_impl_choose_T(steep, -2, 0));
  return dvm_impl_with_sign_T(angle, x);
}
