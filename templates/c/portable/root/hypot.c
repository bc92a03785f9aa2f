/* The root of the sum of squares, corrected for the rounding of both.
 * Worst error found: 0.88 ulp in float, 0.88 in double. */
T FN(T x, T y) {
  /* Within these limits the sum and its rounding error are normal. */
  const T size = dvm_add_rn_T(dvm_impl_fabs_T(x), dvm_impl_fabs_T(y));
  if (DVM_RARELY(!dvm_impl_within_T(
          size, DVM_PER_TYPE(T, 0x1p-45f, 0x1p-470), DVM_PER_TYPE(T, 0x1p60f, 0x1p500)))) {
    return dvm_impl_hypot_rare_T(x, y);
  }
  return dvm_impl_hypot_normal_T(x, y);
}
