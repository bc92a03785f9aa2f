/* The error function, the normal distribution and their inverses. */

/* An odd polynomial near 0, and 1 - e^(p(x) - x^2) beyond.
 * Measured error: 0.92 ulp (float), 0.80 (double). */
T FN_erf(T x) {
  /* From here on erfc is below 1/4, so that an ulp of it is a quarter of one of the result. */
  if (dvm_impl_fabs_T(x) < (T)0.875f) {
    return dvm_fma_rn_T(x, dvm_impl_erf_near_fit_T(dvm_mul_rn_T(x, x)), x);
  }
  /* Here the result has reached 1. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 4, 6));
  const T rest = dvm_impl_erf_far_fit_T(dvm_sub_rn_T(a, 1)), power = dvm_fma_rn_T(-a, a, rest);
  const dvm_impl_reduced_T tail =
      dvm_impl_exp_parts_T(power, dvm_add_rn_T(dvm_fma_rn_T(-a, a, -power), rest));
  const T scale = -dvm_impl_power_of_two_T(tail.n);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(tail.hi, scale, 1);
  return dvm_impl_with_sign_T(dvm_add_rn_T(head.hi, dvm_fma_rn_T(tail.lo, scale, head.lo)), x);
}

/* A polynomial in 1 / (|x| + 2), taken from 2 e^(x^2) for a negative x.
 * Measured error: 1.9 ulp. */
T FN_erfcx(T x) {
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

/* With r = 1 / (a + 2), erfcx(a) / r is e to a nearly linear function of r, so that what a
 * polynomial has to add is small and its errors are too. The exponent is kept in two words. */
T FN_damped(T a, dvm_impl_wide_T damping) {
  const dvm_impl_wide_T divisor = dvm_impl_quick_sum_T(2, a);
  const T r = dvm_impl_reciprocal_T(divisor.hi), q = dvm_sub_rn_T(r, (T)0.25f);
  /* What r lacks, as a fraction of it, and what q lacks. */
  const T r_error = dvm_fma_rn_T(-divisor.lo, r, dvm_fma_rn_T(-divisor.hi, r, 1));
  const T q_error = dvm_fma_rn_T(r, r_error, dvm_sub_rn_T(r, dvm_add_rn_T(q, (T)0.25f)));

  const T rest = dvm_impl_erfcx_fit_T(q), growth = dvm_fma_rn_T(q, (T)2.5f, rest);
  const T growth_lo = dvm_add_rn_T(dvm_fma_rn_T(q, (T)2.5f, -growth), rest);
  const dvm_impl_wide_T power = dvm_impl_two_sum_T(growth, -damping.hi);
  const T lo = dvm_add_rn_T(dvm_fma_rn_T(q_error, (T)2.5f, r_error), growth_lo);
  const dvm_impl_reduced_T parts =
      dvm_impl_exp_parts_T(power.hi, dvm_add_rn_T(dvm_sub_rn_T(power.lo, damping.lo), lo));
  return dvm_impl_scale_T(dvm_fma_rn_T(r, parts.hi, dvm_mul_rn_T(r, parts.lo)), parts.n);
}

/* e^(-x^2) erfcx(|x|), taken from 2 for a negative x.
 * Measured error: 0.86 ulp (float), 0.83 (double). */
T FN_erfc(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 11, 28));
  const T tail = dvm_impl_damped_erfcx_T(a, dvm_impl_product_T(a, a));
  return dvm_impl_choose_T(x < 0, dvm_sub_rn_T(2, tail), tail);
}

/* e^(-x^2 / 2) erfcx(|x| / sqrt(2)) / 2, taken from 1 for a positive x.
 * Measured error: 2.0 ulp. */
T FN_normcdf(T x) {
  /* Here the tail has underflowed. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), DVM_PER_TYPE(T, 15, 39));
  const T tail = dvm_impl_damped_erfcx_T(
      dvm_mul_rn_T(a, dvm_impl_sqrt_half_T), dvm_impl_product_T(a, dvm_mul_rn_T(a, (T)0.5f)));
  return dvm_impl_choose_T(x > 0, dvm_fma_rn_T(tail, (T)-0.5f, 1), dvm_mul_rn_T(tail, (T)0.5f));
}

/* The square of the result falls short of w = -log(x) by a nearly linear function of log(w). */
T FN_inverse_rare(T x) {
  if (!(x > 0)) {
    return x == 0 ? dvm_impl_signed_T(0, dvm_impl_infinity_T()) : dvm_impl_nan_T();
  }
  const T w = -dvm_portable_log_T(x);
  return dvm_impl_root_T(
      dvm_sub_rn_T(w, dvm_impl_erfinv_far_fit_T(dvm_sub_rn_T(dvm_portable_log_T(w), 3))));
}

/* x times a polynomial in log(1 - x^2), with a rare path for the tails. */
T FN_inverse(T scaled, T tail, T unit) {
  /* The polynomial ends where 1 - x^2 is e^-5. */
  if (DVM_RARELY(!(tail > (T)0x1.cp-9f))) {
    return dvm_impl_with_sign_T(dvm_mul_rn_T(dvm_impl_erfcinv_rare_T(tail), unit), scaled);
  }
  const T logarithm = dvm_portable_log_T(dvm_fma_rn_T(-tail, tail, dvm_add_rn_T(tail, tail)));
  return dvm_mul_rn_T(scaled, dvm_impl_erfinv_near_fit_T(dvm_sub_rn_T(-2, logarithm)));
}

/* x times a polynomial in log(1 - x^2).
 * Measured error: 2.0 ulp. */
T FN_erfinv(T x) {
  return dvm_impl_scaled_erfinv_T(x, dvm_sub_rn_T(1, dvm_impl_fabs_T(x)), 1);
}

/* erfinv(1 - x), whose tails are found from x itself.
 * Measured error: 2.6 ulp. */
T FN_erfcinv(T x) {
  const T tail = dvm_impl_choose_T(x > 1, dvm_sub_rn_T(2, x), x);
  return dvm_impl_scaled_erfinv_T(dvm_sub_rn_T(1, x), tail, 1);
}

/* sqrt(2) erfinv(2 x - 1), whose tails are found from x itself.
 * Measured error: 3.1 ulp. */
T FN_normcdfinv(T x) {
  const T twice = dvm_add_rn_T(x, x), root = dvm_impl_sqrt_two_T;
  const T tail = dvm_impl_choose_T(twice > 1, dvm_sub_rn_T(2, twice), twice);
  return dvm_impl_scaled_erfinv_T(dvm_fma_rn_T(twice, root, -root), tail, root);
}
