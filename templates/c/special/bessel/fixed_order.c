/* Polynomials up to 2, and a modulus and a phase beyond.
 * Measured error: 2.6 ulp, or beside a zero 0.3 epsilon absolute, falling as 1 / sqrt|x|. */
T FN(T x) {
  const T a = dvm_impl_fabs_T(x);
  const dvm_u32 sign = N_order && !K_second ? dvm_impl_top_T(x) : 0;
  if (DVM_RARELY(!(a < dvm_impl_signed_T(0, dvm_impl_infinity_T())) || (K_second && x <= 0))) {
    return dvm_impl_flip_T(dvm_impl_bessel_edge_T(x, K_second), sign);
  }
  const dvm_impl_wide_T value = dvm_impl_N_wide_T(a, K_second);
  return dvm_impl_flip_T(dvm_add_rn_T(value.hi, value.lo), sign);
}
