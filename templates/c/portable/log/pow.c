/* e^(y log(x)), with the logarithm and the product in two words.
 * Worst error found: 0.76 ulp in float, 0.75 in double. */
T FN(T x, T y) {
  /* Only with x = 1 does an infinite y or a NaN need care. */
  if (DVM_RARELY(!dvm_impl_is_positive_normal_T(x) || x == 1)) {
    return dvm_impl_pow_rare_T(x, y);
  }
  return dvm_impl_pow_positive_T(x, 0, y);
}
