/* e^(-x^2 / 2) erfcx(|x| / sqrt(2)) / 2, taken from 1 for a positive x.
 * Measured error: 2.0 ulp. */
T FN(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 15, 39));
  const T tail = dvm_impl_damped_erfcx_T(
      dvm_mul_rn_T(a, dvm_impl_sqrt_half_T), dvm_impl_product_T(a, dvm_mul_rn_T(a, (T)0.5f)));
  return dvm_impl_choose_T(x > 0, dvm_fma_rn_T(tail, (T)-0.5f, 1), dvm_mul_rn_T(tail, (T)0.5f));
}
