/* The gamma function and its logarithm. */

/* Stirling's formula from 5/2 on. Below, a polynomial for lgamma(2 + t) less the logarithm of the
 * factors between x and 2 + t, of which there are at most two. */
dvm_impl_wide_T FN_direct(T x) {
  const T t = dvm_sub_rn_T(x, dvm_rint_T(x));
  const int is_far = x > (T)2.5f, is_small = t == x;
  /* x (1 + x), x or 1; and x for Stirling's formula, so that one logarithm serves all. */
  const T first = is_far || x < (T)1.5f ? dvm_impl_fabs_T(x) : 1;
  const dvm_impl_wide_T logarithm =
      dvm_impl_wide_log_T(dvm_impl_quick_fma_T(first, is_small ? x : 0, first));
  if (is_far) {
    const T r = dvm_impl_reciprocal_T(x);
    dvm_impl_wide_T rest =
        dvm_impl_quick_fma_T(r, dvm_impl_lgamma_far_fit_T(dvm_mul_rn_T(r, r)), dvm_impl_stirling_T);
    rest.lo = dvm_add_rn_T(rest.lo, dvm_impl_stirling_lo_T);
    return dvm_impl_wide_add_T(
        dvm_impl_wide_times_T(dvm_impl_wide_plus_T(logarithm, -1), dvm_sub_rn_T(x, (T)0.5f)), rest);
  }
  dvm_impl_wide_T slope =
      dvm_impl_quick_fma_T(t, dvm_impl_lgamma_near_fit_T(t), dvm_impl_lgamma_slope_T);
  slope.lo = dvm_add_rn_T(slope.lo, dvm_impl_lgamma_slope_lo_T);
  return dvm_impl_wide_sub_T(dvm_impl_wide_times_T(slope, t), logarithm);
}

/* From -1/2 down, gamma(x) gamma(-x) = -pi / (x sin(pi x)). */
dvm_impl_wide_T FN_reflected(T x) {
  const int reflects = x <= (T)-0.5f;
  const dvm_impl_wide_T direct = dvm_impl_lgamma_direct_T(reflects ? -x : x);
  if (!reflects) {
    return direct;
  }
  const dvm_impl_wide_T divisor = dvm_impl_product_T(-x, dvm_impl_fabs_T(dvm_portable_sinpi_T(x)));
  return dvm_impl_wide_sub_T(dvm_impl_widen_T(dvm_impl_log_pi_T, dvm_impl_log_pi_lo_T),
      dvm_impl_wide_add_T(direct, dvm_impl_wide_log_T(divisor)));
}

/* A polynomial around 2, Stirling's formula and reflection, in two words.
 * Measured error: 1.5 ulp, or 0.81 epsilon absolute beside the zeros below -2. */
T FN_lgamma(T x) {
  if (DVM_RARELY(x <= 0 && x == dvm_rint_T(x))) {
    return dvm_impl_signed_T(0, dvm_impl_infinity_T());
  }
  /* Here the leading term is enough, and it overflows without making a NaN. */
  if (DVM_RARELY(!(x < (T)0x1p64f))) {
    return dvm_mul_rn_T(x, dvm_sub_rn_T(dvm_portable_log_T(x), 1));
  }
  return dvm_impl_lgamma_wide_T(x).hi;
}

/* The exponential of lgamma in two words.
 * Measured error: 1.7 ulp. */
T FN_tgamma(T x) {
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
