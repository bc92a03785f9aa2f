/* The error function, the normal distribution and their inverses. */

/* An odd polynomial near 0, and 1 less the hardware's exp2 of a polynomial beyond. */
T FN_erf_f32(T x) {
  const T a = dvm_impl_fabs_T(x);
  const T near_zero = dvm_impl_mad_T(x, dvm_impl_erf_near_fit_T(x * x), x);
  const T tail = dvm_impl_flushing_exp2_T(dvm_impl_tuned_erf_fit_T(a));
  return a < 0.875f ? near_zero : dvm_impl_with_sign_T(1 - tail, x);
}

/* An odd polynomial near 0, and 1 less 2 to a polynomial beyond. */
T FN_erf_f64(T x) {
  if (dvm_impl_below_T(x, 0.875)) {
    return dvm_impl_mad_T(x, dvm_impl_erf_near_fit_T(x * x), x);
  }
  /* Here the result has reached 1. */
  const T power = dvm_impl_tuned_erf_fit_T(dvm_impl_at_most_T(dvm_sub_rn_T(dvm_impl_fabs_T(x), 1), 5));
  const T held = dvm_add_rn_T(power, dvm_impl_rounder_T);
  const T r = power - dvm_sub_rn_T(held, dvm_impl_rounder_T);
  const T scale = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, held));
  const T tail = dvm_impl_mad_T(r, dvm_impl_tuned_exp2_fit_T(r), 1);
  return dvm_impl_with_sign_T(dvm_impl_mad_T(-scale, tail, 1), x);
}

/* A polynomial in 1 / (a + shift). */
T FN_erfcx_positive(T a) {
  const T shift = DVM_PER_TYPE(T, 2, 4);
  const dvm_impl_wide_T r = dvm_impl_shifted_rcp_T(a, shift, 1 / (2 * shift));
  return r.hi * dvm_impl_tuned_erfcx_fit_T(r.lo);
}

/* The product is kept in two words. */
T FN_exp_of_product(T a, T b) {
  const T product = a * b;
  return dvm_impl_exp_of_sum_T(product, dvm_impl_mad_T(a, b, -product));
}

/* A polynomial in the reciprocal of a shifted |x|, taken from 2 e^(x^2) for a negative x. */
T FN_erfcx(T x) {
  T y = dvm_impl_erfcx_positive_T(dvm_impl_fabs_T(x));
  if (x < 0) {
    y = dvm_impl_mad_T(dvm_impl_exp_of_product_T(x, x), 2, -y);
  }
  return DVM_RARELY(!dvm_impl_below_T(x, (T)0x1p60f)) ? dvm_impl_distant_erfcx_T(x) : y;
}

/* e^(-x^2) erfcx(|x|), taken from 2 for a negative x. */
T FN_erfc(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 11, 28));
  const T tail = dvm_mul_rn_T(dvm_impl_erfcx_positive_T(a), dvm_impl_exp_of_product_T(-a, a));
  return (dvm_i32)dvm_impl_top_T(x) < 0 ? 2 - tail : tail;
}

/* e^(-x^2 / 2) erfcx(|x| / sqrt(2)) / 2, taken from 1 for a positive x. */
T FN_normcdf(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 15, 39));
  const T half = dvm_impl_erfcx_positive_T(dvm_mul_rn_T(a, dvm_impl_sqrt_half_T)) * (T)0.5f;
  const T tail = dvm_mul_rn_T(half, dvm_impl_exp_of_product_T(a * (T)-0.5f, a));
  return (dvm_i32)dvm_impl_top_T(x) < 0 ? tail : 1 - tail;
}

/* Polynomials in the hardware's log2. */
T FN_inverse_f32(T scaled, T room, T tail, T unit) {
  const T w = -dvm_impl_flushing_log2_T(room);
  const T usual = dvm_impl_mad_T(scaled, dvm_impl_tuned_erfinv_fit_T(w), scaled);
  if (!DVM_RARELY(!(w < 7))) {
    return usual;
  }
  return w < 15 ? dvm_mul_rn_T(scaled, dvm_impl_tuned_erfinv_far_fit_T(w - 11))
                : dvm_impl_with_sign_T(dvm_impl_erfcinv_rare_T(tail) * unit, scaled);
}

/* The portable function's polynomial, on a quicker logarithm. */
T FN_inverse_f64(T scaled, T room, T tail, T unit) {
  const dvm_impl_wide_T parts = dvm_impl_octaves_T(room);
  const T w = -dvm_impl_tuned_log_join_T(parts.lo, parts.hi);
  const T usual = dvm_mul_rn_T(scaled, dvm_impl_erfinv_near_fit_T(w - 2));
  return DVM_RARELY(!dvm_impl_within_T(room, 0x1.bf4p-8, 2))
      ? dvm_impl_with_sign_T(dvm_impl_erfcinv_rare_T(tail) * unit, scaled)
      : usual;
}

/* x times a polynomial in log(1 - x^2). */
T FN_erfinv(T x) {
  return dvm_impl_tuned_erfinv_T(
      x, dvm_impl_mad_T(-x, x, 1), dvm_sub_rn_T(1, dvm_impl_fabs_T(x)), 1);
}

/* erfinv(1 - x), whose tails are found from x itself. */
T FN_erfcinv(T x) {
  const T other = dvm_sub_rn_T(2, x);
  return dvm_impl_tuned_erfinv_T(dvm_sub_rn_T(1, x), x * other, x > 1 ? other : x, 1);
}

/* sqrt(2) erfinv(2 x - 1), whose tails are found from x itself. */
T FN_normcdfinv(T x) {
  const T twice = x * 2, other = dvm_impl_mad_T(x, -2, 2), root = dvm_impl_sqrt_two_T;
  return dvm_impl_tuned_erfinv_T(
      dvm_impl_mad_T(twice, root, -root), twice * other, twice > 1 ? other : twice, root);
}
