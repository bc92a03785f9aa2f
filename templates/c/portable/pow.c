/* x^y. */

/* e^(y log(x)), with the logarithm and the product in two words. */
T FN_positive(T x, dvm_i32 octaves, T y) {
  const dvm_impl_wide_T logarithm = dvm_impl_log_wide_T(x, octaves);
  const dvm_impl_wide_T product = dvm_impl_product_T(y, logarithm.hi);
  return dvm_impl_exp_wide_T(product.hi, dvm_fma_rn_T(y, logarithm.lo, product.lo));
}

/* The cases of C's Annex F, and subnormals scaled up. */
T FN_rare(T x, T y) {
  const T a = dvm_impl_fabs_T(x), infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  if (y == 0 || x == 1) {
    return 1;
  }
  const T halved = dvm_mul_rn_T(y, (T)0.5f);
  const dvm_i32 is_integer = dvm_rint_T(y) == y,
                is_odd = is_integer && dvm_rint_T(halved) != halved;
  if (dvm_impl_is_nan_T(x) || dvm_impl_is_nan_T(y) || (x < 0 && a < infinity && !is_integer)) {
    return dvm_impl_nan_T();
  }
  T magnitude = 1;
  if (a == 0 || a == infinity) {
    magnitude = (a == 0) == (y < 0) ? infinity : 0;
  } else if (a != 1) {
    const T scaled = a < 1 ? dvm_mul_rn_T(a, (T)0x1p64f) : a;
    magnitude = dvm_impl_pow_positive_T(scaled, a < 1 ? -64 : 0, y);
  }
  return is_odd ? dvm_impl_with_sign_T(magnitude, x) : magnitude;
}

/* e^(y log(x)), with the logarithm and the product in two words.
 * Worst error found: 0.76 ulp in float, 0.75 in double. */
T FN_pow(T x, T y) {
  /* Before the test, so that a loop in which x and y stay the same computes it once. */
  const T usual = dvm_impl_pow_positive_T(x, 0, y);
  /* Only with x = 1 does an infinite y or a NaN need care. */
  if (DVM_RARELY(!dvm_impl_is_positive_normal_T(x) || x == 1)) {
    return dvm_impl_pow_rare_T(x, y);
  }
  return usual;
}
