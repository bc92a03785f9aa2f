/* The exponentials. */

/* 2^n times the hardware's exp2 of the rest. That is most accurate for a positive rest, so n is a
 * little below the floor. Saturation holds n to a float's exponents at no cost, and the rest then
 * takes the result to 0 or to infinity. */
dvm_f32 FN_two_to(dvm_f32 a, dvm_f32 b, dvm_f32 c, dvm_f32 d, dvm_f32 octaves) {
  const dvm_f32 start = (octaves + 125.4998f) / 253;
  const dvm_f32 share = dvm_saturate_f32(dvm_impl_mad_f32(a, b * (1.0f / 253), start));
  const dvm_f32 held = dvm_impl_mad_f32(share, 253, dvm_impl_rounder_f32 + 1);
  const dvm_f32 minus_n = dvm_impl_minus_f32(dvm_impl_rounder_f32 + 127 + octaves, held);
  const dvm_f32 rest = dvm_impl_mad_f32(c, d, dvm_impl_mad_f32(a, b, minus_n));
  return dvm_impl_flushing_exp2_f32(rest) * dvm_impl_from_top_f32(dvm_impl_top_f32(held) << 23);
}

/* The hardware's exp2, after a reduction in two words. */
T FN_exp_times_f32(T x, dvm_i32 octaves) {
  return dvm_impl_two_to(x, dvm_impl_log2_e_T, x, dvm_impl_log2_e_lo_T, (T)octaves);
}

/* 2^n e^r, with x = n log(2) + r and a polynomial in r. */
T FN_exp_times_f64(T x, dvm_i32 octaves) {
  const T rounded = dvm_impl_mad_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T + octaves);
  const T n = dvm_impl_minus_T(rounded, dvm_impl_rounder_T + octaves);
  const T r = dvm_impl_mad_T(n, -dvm_impl_ln2_lo_T, dvm_impl_mad_T(n, -dvm_impl_ln2_T, x));
  const T y = dvm_impl_mad_T(dvm_impl_mad_T(dvm_impl_exp_fit_T(r), r, 1), r, 1);
  return dvm_impl_scaled_T(y, rounded, x, 700, 800);
}

/* A power of two, times the hardware's exp2 for a float or a polynomial for a double. */
T FN_exp(T x) {
  return dvm_impl_exp_times_T(x, 0);
}

/* The hardware's exp2, after a reduction in two words. */
T FN_exp10_f32(T x) {
  return dvm_impl_two_to(x, dvm_impl_log2_10_T, x, dvm_impl_log2_10_lo_T, 0);
}

/* The hardware's exp2. */
T FN_exp_of_sum_f32(T x, T x_lo) {
  const T tail = dvm_impl_mad_T(x, dvm_impl_log2_e_lo_T / dvm_impl_log2_e_T, x_lo);
  return dvm_impl_two_to(x, dvm_impl_log2_e_T, tail, dvm_impl_log2_e_T, 0);
}

/* As the portable exponential. */
T FN_exp_of_sum_f64(T x, T x_lo) {
  const T rounded = dvm_impl_mad_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_impl_minus_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_impl_mad_T(n, -dvm_impl_ln2_T, x) + dvm_impl_mad_T(n, -dvm_impl_ln2_lo_T, x_lo);
  const T y = dvm_impl_mad_T(dvm_impl_mad_T(dvm_impl_exp_fit_T(r), r, 1), r, 1);
  return dvm_impl_scaled_T(y, rounded, x, 700, 800);
}

/* Tests the argument, which is ready long before the result. Its rare values are too common for a
 * call: masks are -infinity, and Gaussians underflow. */
T FN_scaled(T y, T rounded, T x, T normal, T finite) {
  const dvm_i32 n = (dvm_i32)DVM_BIT_CAST(T_bits, rounded);
  T result = dvm_impl_add_to_exponent_T(y, (dvm_u32)n);
  if (DVM_RARELY(!dvm_impl_below_T(x, normal))) {
    const T extreme = x < 0 ? 0 : dvm_add_rn_T(x, dvm_impl_signed_T(0, dvm_impl_infinity_T()));
    const T partly = dvm_impl_add_to_exponent_T(y, (dvm_u32)(n >> 1));
    result = dvm_impl_below_T(x, finite)
        ? dvm_mul_rn_T(partly, dvm_impl_power_of_two_T(n - (n >> 1)))
        : extreme;
  }
  return result;
}

/* The hardware's exp2, scaled so that a subnormal power of two is exact too. */
T FN_exp2_f32(T x) {
  const dvm_i32 is_tiny = x < -126;
  const T power = dvm_impl_flushing_exp2_T(is_tiny ? x + 64 : x);
  return is_tiny ? power * 0x1p-64f : power;
}

/* 2^n 2^r, with x = n + r and a polynomial in r. */
T FN_exp2_f64(T x) {
  const T rounded = dvm_add_rn_T(x, dvm_impl_rounder_T);
  const T r = dvm_sub_rn_T(x, dvm_impl_minus_T(rounded, dvm_impl_rounder_T));
  return dvm_impl_scaled_T(dvm_impl_mad_T(dvm_impl_exp2_fit_T(r), r, 1), rounded, x, 1020, 1100);
}

/* 2^n 10^r, with x = n log10(2) + r and a polynomial in r. */
T FN_exp10_f64(T x) {
  const T rounded = dvm_impl_mad_T(x, dvm_impl_log2_10_T, dvm_impl_rounder_T);
  const T n = dvm_impl_minus_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_impl_mad_T(n, -dvm_impl_log10_2_lo_T, dvm_impl_mad_T(n, -dvm_impl_log10_2_T, x));
  return dvm_impl_scaled_T(
      dvm_impl_mad_T(dvm_impl_tuned_exp10_fit_T(r), r, 1), rounded, x, 300, 350);
}

/* With x = n log(2) + r, a polynomial in r. */
dvm_impl_reduced_T FN_expm1_parts(T x) {
  /* Up to here n = 1 would double the polynomial's error. */
  const dvm_i32 is_small = dvm_impl_top_T(x) < dvm_impl_top_T((T)0x1.a3p-2f);
  const T rounded =
      is_small ? dvm_impl_rounder_T : dvm_impl_mad_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_impl_minus_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_impl_mad_T(n, -dvm_impl_ln2_lo_T, dvm_impl_mad_T(n, -dvm_impl_ln2_T, x));
  const dvm_impl_reduced_T parts = {dvm_impl_mad_T(r * r, dvm_impl_tuned_expm1_fit_T(r), r), 0,
      (dvm_i32)DVM_BIT_CAST(T_bits, rounded)};
  return parts;
}

/* (2^n - 1) + 2^n (e^r - 1), with x = n log(2) + r. It is halved on the way, as 2^n may overflow.
 */
T FN_expm1_f32(T x) {
  const dvm_impl_reduced_T parts = dvm_impl_expm1_parts_T(dvm_min_T(dvm_max_T(x, -20), 89));
  const T halved = dvm_impl_add_to_exponent_T(0.5f, (dvm_u32)parts.n);
  return dvm_impl_fabs_T(x) > 0x1p-25f ? dvm_impl_mad_T(halved, parts.hi, halved - 0.5f) * 2 : x;
}

/* (2^n - 1) + 2^n (e^r - 1), with x = n log(2) + r. */
T FN_expm1_f64(T x) {
  const dvm_impl_reduced_T parts = dvm_impl_expm1_parts_T(x);
  const T power = dvm_impl_power_of_two_T(parts.n);
  T y = dvm_impl_with_sign_T(dvm_impl_mad_T(power, parts.hi, power - 1), x);
  if (DVM_RARELY(!dvm_impl_below_T(x, 37))) {
    y = dvm_impl_scaled_T(
            parts.hi + 1, dvm_impl_mad_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T), x, 0, 800) -
        1;
  }
  return y;
}
