/* The angle of (x, y), reflected into the first octant.
 * Worst error found: 0.77 ulp in float, 0.70 in double. */
T FN(T y, T x) {
  const dvm_i32 steep = dvm_impl_fabs_T(y) > dvm_impl_fabs_T(x);
  const T lesser = dvm_impl_fabs_T(dvm_impl_choose_T(steep, x, y));
  const T greater = dvm_impl_fabs_T(dvm_impl_choose_T(steep, y, x));
  /* The sum's sign is dropped, so subtracting the angle is subtracting from it. */
  const T side = dvm_impl_with_sign_T(2, x);
  const T octants = dvm_impl_choose_T(steep, -side, dvm_sub_rn_T(side, 2));
  /* Within these limits the quotient and its remainder are normal. */
  if (DVM_RARELY(!(lesser > DVM_PER_TYPE(T, 0x1p-60f, 0x1p-500) &&
          greater < DVM_PER_TYPE(T, 0x1p60f, 0x1p500)))) {
    return dvm_impl_with_sign_T(dvm_impl_atan_ratio_rare_T(lesser, greater, octants), y);
  }
  return dvm_impl_with_sign_T(dvm_impl_atan_ratio_T(lesser, greater, octants), y);
}
