/* The exponential of lgamma in two words.
 * Measured error: 1.7 ulp. */
T FN(T x) {
  const T below = dvm_floor_T(x);
  if (DVM_RARELY(!(x > 0 || x > below))) {
    const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
    return x == 0 ? dvm_impl_with_sign_T(infinity, x) : dvm_impl_nan_T();
  }
  /* At 200 the result has overflowed. */
  const dvm_impl_wide_T logarithm = dvm_impl_lgamma_wide_T(dvm_impl_at_most_T(x, 200));
  const T magnitude = dvm_impl_exp_wide_T(logarithm.hi, logarithm.lo);
  const T pairs = dvm_mul_rn_T(below, (T)0.5f);
  return x < 0 && pairs != dvm_floor_T(pairs) ? -magnitude : magnitude;
}
