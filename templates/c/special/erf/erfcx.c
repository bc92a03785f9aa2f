/* A polynomial in 1 / (|x| + 2), taken from 2 e^(x^2) for a negative x.
 * Measured error: 1.9 ulp. */
T FN(T x) {
  if (DVM_RARELY(x == dvm_impl_signed_T(0, dvm_impl_infinity_T()))) {
    return 0;
  }
  /* So far out the function goes as 1 / x, which has to stay normal. */
  const T scale = x > (T)0x1p100f ? (T)0x1p-32f : 1;
  /* At -32 the result has overflowed. */
  const T a = dvm_mul_rn_T(dvm_impl_fabs_T(x < -32 ? 32 : x), scale);
  const T tail = dvm_mul_rn_T(dvm_impl_damped_erfcx_T(a, dvm_impl_widen_T(0, 0)), scale);
  if (x < 0) {
    const dvm_impl_wide_T square = dvm_impl_product_T(a, a);
    return dvm_fma_rn_T(dvm_impl_exp_wide_T(square.hi, square.lo), 2, -tail);
  }
  return tail;
}
