/* The error function, the normal distribution and their inverses. */

/* An odd polynomial near 0, and 1 less the hardware's exp2 of a polynomial beyond. */
T FN_erf_f32(T x) {
  const T a = dvm_impl_fabs_T(x);
  const T near_zero = dvm_impl_mad_T(x, dvm_impl_erf_near_fit_T(x * x), x);
  const T tail = dvm_impl_flushing_exp2_T(dvm_impl_tuned_erf_fit_T(a));
  return a < 0.875f ? near_zero : dvm_impl_with_sign_T(1 - tail, x);
}

/* 1 less the exponential of a polynomial, without cancellation. */
T FN_erf_f64(T x) {
  /* Here the result has reached 1. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), 6);
  const T power = dvm_impl_mad_T(-a, dvm_impl_tuned_erf_fit_T(a), -a);
  const T held = dvm_impl_mad_T(power, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T r = dvm_impl_mad_T(dvm_impl_minus_T(held, dvm_impl_rounder_T), -dvm_impl_ln2_T, power);
  const T excess = dvm_impl_mad_T(r * r, dvm_impl_tuned_expm1_fit_T(r), r);
  const T scale = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, held));
  return dvm_impl_with_sign_T(dvm_impl_mad_T(-scale, excess, 1 - scale), x);
}

/* A polynomial in 1 / (a + shift). */
T FN_erfcx_positive(T a) {
  const T shift = DVM_PER_TYPE(T, 2, 4);
  const dvm_impl_wide_T r = dvm_impl_shifted_rcp_T(a, shift, 1 / (2 * shift));
  return dvm_impl_mad_T(r.hi, dvm_impl_tuned_erfcx_fit_T(r.lo), r.hi);
}

/* The product is kept in two words. */
T FN_exp_of_product(T a, T b, T c) {
  const T product = a * b;
  return dvm_impl_exp_of_sum_T(product, dvm_impl_mad_T(a, b, -product) + c);
}

/* What the reciprocal lacks goes into the exponent, which saves a rounding. */
T FN_damped_f32(T a, T b, T c) {
  const T seed = dvm_impl_seed_rcp_T(dvm_add_rn_T(a, 2));
  const T error = dvm_impl_mad_T(-a, seed, dvm_impl_mad_T(seed, -2, 1));
  const T rest = dvm_impl_tuned_erfcx_fit_T(dvm_impl_mad_T(seed, error, seed - 0.25f));
  return dvm_mul_rn_T(dvm_impl_mad_T(seed, rest, seed), dvm_impl_exp_of_product_T(b, c, error));
}

/* A product. */
T FN_damped_f64(T a, T b, T c) {
  return dvm_mul_rn_T(dvm_impl_erfcx_positive_T(a), dvm_impl_exp_of_product_T(b, c, -0.0));
}

/* A polynomial in the reciprocal of a shifted |x|, taken from 2 e^(x^2) for a negative x. */
T FN_erfcx(T x) {
  T y = dvm_impl_erfcx_positive_T(dvm_impl_fabs_T(x));
  if (x < 0) {
    y = dvm_impl_mad_T(dvm_impl_exp_of_product_T(x, x, (T)-0.0f), 2, -y);
  }
  return DVM_RARELY(!dvm_impl_below_T(x, (T)0x1p60f)) ? dvm_impl_distant_erfcx_T(x) : y;
}

/* e^(-x^2) erfcx(|x|), taken from 2 for a negative x. */
T FN_erfc(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 11, 28));
  const T tail = dvm_impl_tuned_damped_T(a, -a, a);
  return (dvm_i32)dvm_impl_top_T(x) < 0 ? 2 - tail : tail;
}

/* e^(-x^2 / 2) erfcx(|x| / sqrt(2)) / 2, taken from 1 for a positive x. */
T FN_normcdf(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 15, 39));
  const T tail = dvm_impl_tuned_damped_T(dvm_mul_rn_T(a, dvm_impl_sqrt_half_T), a * (T)-0.5f, a);
  return (dvm_i32)dvm_impl_top_T(x) < 0 ? tail * (T)0.5f : dvm_impl_mad_T(tail, (T)-0.5f, 1);
}

/* The portable function's polynomial, on the hardware's log2. */
T FN_inverse_tail_f32(T tail) {
  const T depth = -dvm_fast_log2_T(tail), octaves = dvm_impl_flushing_log2_T(dvm_min_T(depth, 150));
  /* The constant is log(log(2)) - 3. */
  const T lack = dvm_impl_erfinv_far_fit_T(dvm_impl_mad_T(octaves, dvm_impl_ln2_T, -3.366513f));
  return dvm_impl_tuned_sqrt_T(dvm_impl_mad_T(depth, dvm_impl_ln2_T, -lack));
}

/* The portable function's polynomial, on a quicker logarithm. */
T FN_inverse_tail_f64(T tail) {
  const T depth = -dvm_log_T(tail);
  const T lack = dvm_impl_erfinv_far_fit_T(dvm_impl_log_normal_T(depth) - 3);
  return dvm_impl_below_T(depth, 1024) ? dvm_impl_tuned_sqrt_T(depth - lack) : depth;
}

/* A polynomial in the hardware's log2. */
T FN_inverse_f32(T scaled, T room, T tail, T unit) {
  const T octaves = dvm_impl_flushing_log2_T(room);
  T y = dvm_impl_mad_T(scaled, dvm_impl_tuned_erfinv_fit_T(-octaves), scaled);
  /* One comparison finds the tails, and also a zero, whose sign is lost by now. */
  if (DVM_RARELY((dvm_i32)dvm_impl_top_T(octaves) > (dvm_i32)dvm_impl_top_T(-8.25f))) {
    const T distant = dvm_impl_erfinv_tail_T(tail) * unit;
    y = dvm_impl_with_sign_T(octaves < 0 ? distant : y, scaled);
  }
  return y;
}

/* The portable function's polynomial, on a quicker logarithm. */
T FN_inverse_f64(T scaled, T room, T tail, T unit) {
  T y = dvm_mul_rn_T(scaled, dvm_impl_erfinv_near_fit_T(-2 - dvm_impl_log_normal_T(room)));
  /* The polynomial ends at e^-5. */
  if (DVM_RARELY(!dvm_impl_within_T(room, 0x1.bf4p-8, 2))) {
    y = dvm_impl_with_sign_T(dvm_impl_erfinv_tail_T(tail) * unit, scaled);
  }
  return y;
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
