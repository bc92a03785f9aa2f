/* The recurrence over the orders, in two words. It takes at most about 6,000 steps, or
 * 210 n^(1/3) for an order close to a large |x|.
 * Measured error: 1.6 ulp where |x| <= n, and beyond that 4 ulp or 0.18 epsilon absolute. */
T FN(dvm_i32 n, T x) {
  const T a = dvm_impl_fabs_T(x);
  const dvm_u32 sign = n & 1 && !K_second ? dvm_impl_top_T(x) : 0;
  if (n < 0) {
    return dvm_impl_nan_T();
  }
  if (!(a < dvm_impl_signed_T(0, dvm_impl_infinity_T())) || (K_second && x <= 0)) {
    return dvm_impl_flip_T(dvm_impl_bessel_edge_T(x, K_second), sign);
  }
  /* Here n^2 / a is too small to show in the phase, so the orders repeat. */
  n = a > (T)0x1p120f ? n & 3 : n;
  /* From here on Debye's series is good enough from order 2048, and saves steps. */
  if (DVM_RARELY(n > 4096 && a > 4096)) {
    return dvm_impl_flip_T((T)dvm_impl_bessel_from_debye(n, (dvm_f64)a, K_second), sign);
  }
  return dvm_impl_flip_T(dvm_impl_bessel_from_zero_T(n, a, K_second), sign);
}
