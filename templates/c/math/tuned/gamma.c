/* The gamma function and its logarithm. */

/* A polynomial in 1 / x^2. */
T FN_stirling(T x, T offset) {
  const T r = dvm_impl_tuned_rcp_T(x);
  return dvm_impl_mad_T(r, dvm_impl_tuned_stirling_fit_T(r * r), offset);
}

/* Stirling's formula from 4 on. Below, the two zeros times a polynomial in 1 / (x + 3/2), after one
 * step of the recurrence for an x under 1/2. */
T FN_lgamma(T x) {
  const T logarithm = dvm_impl_log_normal_T(x);
  T y;
  if (dvm_impl_below_T(x, 4)) {
    const dvm_i32 is_small = dvm_impl_below_T(x, (T)0.5f);
    const T t = is_small ? x : dvm_sub_rn_T(x, 1);
    const T rest = dvm_impl_tuned_lgamma_fit_T(dvm_impl_shifted_rcp_T(t, (T)2.5f, (T)0.375f).lo);
    y = dvm_impl_mad_T(dvm_impl_mad_T(t, t, -t), rest, is_small ? -logarithm : 0);
  } else {
    y = dvm_impl_mad_T(
        dvm_sub_rn_T(x, (T)0.5f), logarithm - 1, dvm_impl_tuned_stirling_T(x, dvm_impl_stirling_T));
  }
  return DVM_RARELY(!dvm_impl_within_T(x, (T)0x1p-120f, (T)0x1p120f)) ? dvm_impl_distant_lgamma_T(x)
                                                                      : y;
}

/* In octaves. */
T FN_power_f32(T x, T rest) {
  const dvm_impl_wide_T octaves = dvm_impl_tuned_log2_wide_T(dvm_impl_fabs_T(x));
  const dvm_impl_wide_T a = dvm_impl_quick_sum_T(x, -0.5f);
  const T b = octaves.hi - dvm_impl_log2_e_short_T;
  const T tail = dvm_impl_mad_T(a.hi, octaves.lo - dvm_impl_log2_e_rest_T, a.lo * b);
  return dvm_impl_two_to(a.hi, b, dvm_impl_mad_T(rest, dvm_impl_log2_e_T, tail), 1, 0);
}

/* In two words. */
T FN_power_f64(T x, T rest) {
  const dvm_impl_wide_T logarithm = dvm_impl_tuned_log_wide_T(dvm_impl_fabs_T(x));
  const dvm_impl_wide_T a = dvm_impl_quick_sum_T(x, -0.5);
  const T b = logarithm.hi - 1, power = dvm_impl_mad_T(a.hi, b, rest);
  const T error = dvm_impl_mad_T(a.hi, b, -power) + rest;
  return dvm_impl_exp_of_sum_T(
      power, dvm_impl_mad_T(a.lo, b, dvm_impl_mad_T(a.hi, logarithm.lo, error)));
}

/* Up to 4, a polynomial for 1 / gamma and the recurrence. Beyond, Stirling's formula in two words,
 * which for a negative x is divided by sin(pi x). */
T FN_tgamma(T x) {
  const T n = dvm_impl_minus_T(dvm_add_rn_T(x, dvm_impl_rounder_T), dvm_impl_rounder_T);
  const T t = dvm_sub_rn_T(x, n);
  T y;
  if (dvm_impl_below_T(x, 4)) {
    /* The factors between x and 1 + t, but for t itself. */
    const T step = dvm_impl_with_sign_T(1, x), count = x < 0 ? -n : n - 1;
    T product = 1;
    DVM_UNROLLED
    for (int k = 1; k <= 4; k++) {
      product = count >= (T)k ? product * dvm_impl_mad_T(step, (T)k, t) : product;
    }
    const T below = n > 0 ? 1 : product * t;
    y = dvm_impl_close_quotient_T(
        n > 0 ? product : 1, dvm_impl_mad_T(below * t, dvm_impl_tuned_rgamma_fit_T(t), below));
  } else {
    const T offset = x < 0 ? dvm_impl_reflected_stirling_T : dvm_impl_stirling_T;
    y = dvm_impl_stirling_power_T(x, dvm_impl_tuned_stirling_T(x, offset));
    if (x < 0) {
      y = dvm_impl_close_quotient_T(y, dvm_sinpi_T(x));
    } else if (t == 0 && x <= DVM_PER_TYPE(T, 13, 22)) {
      /* These factorials end in five zeros. */
      const T_bits rounded = (DVM_BIT_CAST(T_bits, y) + 16) >> 5 << 5;
      y = DVM_BIT_CAST(T, rounded);
    }
  }
  /* At a pole the quotient is a NaN. */
  const dvm_i32 is_usual = dvm_impl_below_T(x, 200) &&
      dvm_impl_has_size_T(
          y, DVM_PER_TYPE(T, 0x1p-96f, 0x1p-960), dvm_impl_signed_T(0, dvm_impl_infinity_T()));
  return DVM_RARELY(!is_usual) ? dvm_impl_distant_tgamma_T(x) : y;
}
