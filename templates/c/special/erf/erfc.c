/* e^(-x^2) erfcx(|x|), taken from 2 for a negative x.
 * Measured error: 0.86 ulp (float), 0.83 (double). */
T FN(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 11, 28));
  const T tail = dvm_impl_damped_erfcx_T(a, dvm_impl_product_T(a, a));
  return dvm_impl_choose_T(x < 0, dvm_sub_rn_T(2, tail), tail);
}
