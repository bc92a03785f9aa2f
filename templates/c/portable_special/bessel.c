/* Bessel functions of the orders 0 and 1. */

/* Comparisons. */
T FN_edge(T x, dvm_i32 second) {
  if (dvm_impl_is_nan_T(x) || (second && x < 0)) {
    return dvm_impl_nan_T();
  }
  return x == 0 ? dvm_impl_signed_T(1, dvm_impl_infinity_T()) : 0;
}

/* Polynomials in a^2 for J, and for what Y has besides its logarithm and its pole. */
dvm_impl_wide_T FN_near(T a, dvm_i32 second) {
  const dvm_impl_wide_T z = dvm_impl_product_T(a, a);
  const dvm_impl_wide_T slope =
      dvm_impl_quick_fma_T(z.hi, dvm_impl_N_j_fit_T(z.hi), N_order ? (T)-0.125f : (T)-0.25f);
  dvm_impl_wide_T j = dvm_impl_wide_plus_T(dvm_impl_wide_mul_T(z, slope), 1);
  if (N_order) {
    j = dvm_impl_wide_times_T(j, dvm_mul_rn_T(a, (T)0.5f));
  }
  if (!second) {
    return j;
  }
  /* Here only the pole counts, and 1 / a may overflow though the result does not. */
  if (N_order && DVM_RARELY(a < (T)0x1p-100f)) {
    return dvm_impl_widen_T(dvm_div_rn_T(-dvm_impl_two_over_pi_T, a), 0);
  }
  dvm_impl_wide_T rest = dvm_impl_widen_T(dvm_impl_N_y_fit_T(z.hi), 0);
  if (N_order) {
    rest = dvm_impl_wide_sub_T(dvm_impl_product_T(rest.hi, a), dvm_impl_quotient_T(1, 0, a, 0));
  }
  const dvm_impl_wide_T logarithm = dvm_impl_wide_log_T(dvm_impl_widen_T(a, 0));
  return dvm_impl_wide_div_T(dvm_impl_wide_add_T(dvm_impl_wide_mul_T(logarithm, j), rest),
      dvm_impl_widen_T(dvm_impl_half_pi_T, dvm_impl_half_pi_lo_T));
}

/* A root and a quotient in two words. */
dvm_impl_wide_T FN_envelope(dvm_impl_wide_T w, T excess) {
  const T unit = dvm_impl_envelope_unit_T;
  const dvm_impl_wide_T top =
      dvm_impl_quick_sum_T(unit, dvm_fma_rn_T(unit, excess, dvm_impl_envelope_unit_lo_T));
  return dvm_impl_wide_div_T(top, dvm_impl_wide_sqrt_T(w));
}

/* Beyond 2, J + iY has a modulus and a phase that are polynomials in 1 / a but for their leading
 * terms. The phase is reduced in two words, so the error shrinks with the modulus. */
dvm_impl_wide_T FN_wide(T a, dvm_i32 second) {
  /* Below the first zero of J0, and as far as the series go without much cancelling. */
  if (a <= 2) {
    return dvm_impl_N_near_T(a, second);
  }
  /* The limit keeps t normal, and is too far out to show in the phase. */
  const T t = dvm_impl_reciprocal_T(dvm_impl_at_most_T(a, (T)0x1p120f));
  const T centred = dvm_sub_rn_T(t, (T)0.25f);
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(a);
  const T shift = dvm_mul_rn_T(t, dvm_impl_N_phase_fit_T(centred));
  /* Taking off pi / 4, or adding it in the quadrant before, leaves at most pi / 4. */
  const dvm_u32 before = dvm_impl_top_T(dvm_add_rn_T(r.hi, shift));
  const dvm_impl_wide_T octant = {dvm_impl_flip_T(dvm_impl_quarter_pi_T, before),
      dvm_impl_flip_T(dvm_impl_quarter_pi_lo_T, before)};
  const dvm_impl_wide_T phase =
      dvm_impl_wide_plus_T(dvm_impl_wide_sub_T(dvm_impl_widen_T(r.hi, r.lo), octant), shift);
  const dvm_i32 quadrant = (r.n & 3) + 5 - N_order - second - (dvm_i32)(before >> 31);
  const T excess = dvm_mul_rn_T(dvm_mul_rn_T(t, t), dvm_impl_N_modulus_fit_T(centred));
  return dvm_impl_wide_times_T(dvm_impl_envelope_T(dvm_impl_widen_T(a, 0), excess),
      dvm_impl_sin_reduced_T(phase.hi, phase.lo, quadrant));
}

/* Polynomials up to 2, and a modulus and a phase beyond.
 * Measured error: 2.6 ulp, or beside a zero 0.3 epsilon absolute, falling as 1 / sqrt|x|. */
T FN_fixed_order(T x) {
  const T a = dvm_impl_fabs_T(x);
  const dvm_u32 sign = N_order && !K_second ? dvm_impl_top_T(x) : 0;
  if (DVM_RARELY(!(a < dvm_impl_signed_T(0, dvm_impl_infinity_T())) || (K_second && x <= 0))) {
    return dvm_impl_flip_T(dvm_impl_bessel_edge_T(x, K_second), sign);
  }
  const dvm_impl_wide_T value = dvm_impl_N_wide_T(a, K_second);
  return dvm_impl_flip_T(dvm_add_rn_T(value.hi, value.lo), sign);
}

/* A polynomial in x^2 up to 6, and beyond it the exponential of |x| - log|x| / 2 and a polynomial
 * in 1 / |x|.
 * Measured error: 2.4 ulp. */
T FN_modified(T x) {
  /* At 800 the result has overflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), 800);
  T value;
  /* Further out the rounding errors of the terms add up to too much. */
  if (a <= 6) {
    const dvm_impl_wide_T z = dvm_impl_product_T(a, a);
    const dvm_impl_wide_T terms = dvm_impl_product_T(z.hi, dvm_impl_N_i_near_fit_T(z.hi));
    /* Where the low word of z matters, the derivative in z is about 5/64 of the value. */
    const T lo = dvm_fma_rn_T(dvm_mul_rn_T(z.lo, (T)0x1.4p-4f), terms.hi, terms.lo);
    const T leading = N_order ? dvm_mul_rn_T(a, (T)0.5f) : 1;
    value = dvm_fma_rn_T(leading, terms.hi, dvm_fma_rn_T(leading, lo, leading));
  } else {
    const T rest = dvm_impl_N_i_far_fit_T(dvm_sub_rn_T(dvm_impl_reciprocal_T(a), (T)0x1.8p-4f));
    const dvm_impl_wide_T power = dvm_impl_wide_add_T(
        dvm_impl_quick_sum_T(a, rest), dvm_impl_wide_times_T(dvm_impl_log_wide_T(a, 0), (T)-0.5f));
    value = dvm_impl_exp_wide_T(power.hi, power.lo);
  }
  return N_order ? dvm_impl_with_sign_T(value, x) : value;
}
