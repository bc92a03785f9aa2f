/* The hyperbolic functions and their inverses. */

/* Half the exponential, less a quarter of its reciprocal; and a polynomial near 0. */
T FN_sinh_f32(T x) {
  const T a = dvm_impl_fabs_T(x), z = x * x;
  const T rising = dvm_impl_exp_times_T(a, -1);
  const T distant = dvm_impl_mad_T(dvm_impl_seed_rcp_T(rising), -0.25f, rising);
  const T near_zero = dvm_impl_mad_T(x, z * dvm_impl_tuned_sinh_fit_T(z), x);
  return a < 1 ? near_zero : dvm_impl_with_sign_T(distant, x);
}

/* Half the exponential, and a quarter of its reciprocal. */
T FN_cosh_f32(T x) {
  const T a = dvm_impl_fabs_T(x);
  const T rising = dvm_impl_exp_times_T(a, -1);
  const T y = dvm_impl_mad_T(dvm_impl_seed_rcp_T(rising), 0.25f, rising);
  return y < 1 ? 1 : y;
}

/* With |x| = n log(2) + r, the addition theorem on polynomials for cosh(r) and sinh(r). */
T FN_sinh_or_cosh(T x) {
  const T a = dvm_impl_fabs_T(x), held = dvm_impl_mad_T(a, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_impl_minus_T(held, dvm_impl_rounder_T);
  const T r = dvm_impl_mad_T(n, -dvm_impl_ln2_lo_T, dvm_impl_mad_T(n, -dvm_impl_ln2_T, a));
  const T z = r * r, even = dvm_impl_cosh_fit_T(z), odd = dvm_impl_sinh_fit_T(z);
  const dvm_u32 octaves = (dvm_u32)DVM_BIT_CAST(T_bits, held);
  const T rising = dvm_impl_add_to_exponent_T(0.5, octaves);
  const T falling = dvm_impl_add_to_exponent_T(0.5, 0 - octaves);
  T y;
  if (F_is_odd) {
    const T value = rising - falling, step = (rising + falling) * r;
    y = value + dvm_impl_mad_T(z, dvm_impl_mad_T(step, odd, value * even), step);
  } else {
    const T up = dvm_impl_mad_T(z, dvm_impl_mad_T(r, odd, even), r);
    const T down = dvm_impl_mad_T(z, dvm_impl_mad_T(-r, odd, even), -r);
    y = rising + dvm_impl_mad_T(rising, up, dvm_impl_mad_T(falling, down, falling));
  }
  y = DVM_RARELY(!dvm_impl_below_T(x, 700)) ? dvm_impl_exp_far_T(a, -1) : y;
  return F_is_odd ? dvm_impl_with_sign_T(y, x) : y;
}

/* A polynomial near 0, and 1 - 2 / (e^2x + 1) elsewhere. */
T FN_tanh_f32(T x) {
  const T a = dvm_impl_fabs_T(x), z = x * x;
  const T divisor = dvm_impl_flushing_exp2_T(a * (2 * dvm_impl_log2_e_T)) + 1;
  const T near_one = dvm_impl_mad_T(dvm_impl_seed_rcp_T(divisor), -2, 1);
  const T near_zero = dvm_impl_mad_T(x, dvm_impl_mad_T(z, dvm_impl_tuned_tanh_fit_T(z), 0), x);
  return a < 0.75f ? near_zero : dvm_impl_with_sign_T(near_one, x);
}

/* With |x| = n log(2) / 2 + r, the addition theorem on a polynomial for r coth(r). The quotient is
 * first cut short, so that its remainder is nearly exact. */
T FN_tanh_f64(T x) {
  /* Beyond 20 the result rounds to 1. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), 20);
  /* 2^n + 1 must be exact. What that leaves of r hardly shows. */
  const T limited = dvm_impl_from_top_T(dvm_min_u32(dvm_impl_top_T(a), dvm_impl_top_T(18)));
  const T held = dvm_impl_mad_T(limited, 2 * dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_impl_minus_T(held, dvm_impl_rounder_T);
  const T r = dvm_impl_mad_T(n, -dvm_impl_ln2_lo_T / 2, dvm_impl_mad_T(n, -dvm_impl_ln2_T / 2, a));
  const T z = r * r, excess = z * dvm_impl_tuned_coth_fit_T(z);
  const T power = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, held));
  const T less = power - 1, more = power + 1;
  const T above = dvm_impl_mad_T(more, r, dvm_impl_mad_T(less, excess, less));
  const T below = dvm_impl_mad_T(less, r, dvm_impl_mad_T(more, excess, more));
  const T seed = dvm_impl_seed_rcp_T(below), rough = dvm_impl_shorten_T(above * seed);
  const T inverse = dvm_impl_mad_T(seed, dvm_impl_mad_T(-below, seed, 1), seed);
  const T even = dvm_impl_mad_T(-rough, more, less), odd = dvm_impl_mad_T(-rough, less, more);
  const T rest = dvm_impl_mad_T(even, excess, dvm_impl_mad_T(odd, r, even));
  return dvm_impl_with_sign_T(dvm_impl_mad_T(rest, inverse, rough), x);
}

/* The hardware's log2 of their sum, or near 0 a polynomial. */
T FN_area(T sine, T cosine) {
  const T excess = dvm_sub_rn_T(cosine, 1);
  const T near_zero = dvm_impl_mad_T(sine, excess * dvm_impl_tuned_area_fit_T(excess), sine);
  const T octaves = dvm_impl_flushing_log2_T(dvm_add_rn_T(sine, cosine));
  const T distant = dvm_mul_rn_T(octaves, dvm_impl_ln2_T);
  return excess < 0.5625f ? near_zero : distant;
}

/* log(|x| + sqrt(x^2 + 1)) by the hardware's instructions, or near 0 a polynomial. */
T FN_asinh_f32(T x) {
  const T y = dvm_impl_area_T(dvm_impl_fabs_T(x), dvm_impl_tuned_sqrt_T(dvm_impl_mad_T(x, x, 1)));
  return dvm_impl_with_sign_T(
      DVM_RARELY(!dvm_impl_below_T(x, 0x1p60f)) ? dvm_impl_log_far_T(dvm_impl_fabs_T(x), 1) : y, x);
}

/* log(x + sqrt(x^2 - 1)) by the hardware's instructions, or near 1 a polynomial. */
T FN_acosh_f32(T x) {
  const T y = dvm_impl_area_T(dvm_impl_tuned_sqrt_T(dvm_impl_mad_T(x, x, -1)), x);
  return DVM_RARELY(!dvm_impl_within_T(x, 1, 0x1p60f)) ? dvm_impl_distant_acosh_T(x) : y;
}

/* log1p(|x| + x^2 / (1 + sqrt(x^2 + 1))). */
T FN_asinh_f64(T x) {
  const T a = dvm_impl_fabs_T(x), root = dvm_impl_tuned_sqrt_T(dvm_impl_mad_T(x, x, 1));
  const T y = dvm_impl_log1p_normal_T(dvm_impl_mad_T(a, dvm_impl_tuned_quotient_T(a, root + 1), a));
  return dvm_impl_with_sign_T(
      DVM_RARELY(!dvm_impl_below_T(x, 0x1p60)) ? dvm_impl_log_far_T(a, 1) : y, x);
}

/* log1p(x - 1 + sqrt(x^2 - 1)). */
T FN_acosh_f64(T x) {
  const T root = dvm_impl_tuned_sqrt_T(dvm_impl_mad_T(x, x, -1));
  const T y = dvm_impl_log1p_normal_T(dvm_sub_rn_T(x, 1) + root);
  return DVM_RARELY(!dvm_impl_within_T(x, 1, 0x1p60)) ? dvm_impl_distant_acosh_T(x) : y;
}

/* log(2 / (1 - |x|) - 1) / 2 by the hardware's instructions, or near 0 a polynomial. */
T FN_atanh_f32(T x) {
  const T a = dvm_impl_fabs_T(x), z = x * x;
  const T ratio = dvm_impl_mad_T(dvm_impl_seed_rcp_T(dvm_sub_rn_T(1, a)), 2, -1);
  const T distant = dvm_impl_flushing_log2_T(ratio) * (dvm_impl_ln2_T / 2);
  const T near_zero = dvm_impl_mad_T(x, z * dvm_impl_tuned_atanh_fit_T(z), x);
  return a < 0.5625f ? near_zero : dvm_impl_with_sign_T(distant, x);
}

/* Takes off a multiple of log(2) / 2 by the addition theorem, and uses the logarithm's polynomial.
 */
T FN_atanh_f64(T x) {
  const T a = dvm_impl_fabs_T(x), less_one = dvm_sub_rn_T(1, a);
  const T ratio = dvm_impl_mad_T(dvm_impl_seed_rcp_T(less_one), 2, -1);
  const dvm_i32 n = (dvm_i32)(dvm_impl_top_T(ratio) - dvm_impl_top_T(0.75)) >> 20;
  const T power = dvm_impl_power_of_two_T(n), less = power - 1, more = power + 1;
  const T s =
      dvm_impl_close_quotient_T(dvm_impl_mad_T(a, more, -less), dvm_impl_mad_T(-a, less, more));
  const T z = s * s, twice = s * dvm_impl_mad_T(z, dvm_impl_tuned_log1p_fit_T(z), 0);
  const T y = dvm_impl_mad_T((T)n, dvm_impl_ln2_T / 2, dvm_impl_mad_T(twice, 0.5, s));
  /* Beyond this 2^n + 1 is no double. */
  return DVM_RARELY(!dvm_impl_within_T(less_one, 0x1p-50, 2)) ? dvm_impl_distant_atanh_T(x)
                                                              : dvm_impl_with_sign_T(y, x);
}
