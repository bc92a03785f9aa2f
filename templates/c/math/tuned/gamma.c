/* The gamma function and its logarithm. */

/* A polynomial in 1 / x^2. */
T FN_stirling(T x) {
  const T r = dvm_impl_tuned_rcp_T(x);
  return dvm_impl_mad_T(r, dvm_impl_tuned_stirling_fit_T(r * r), dvm_impl_stirling_T);
}

/* Stirling's formula from 4 on. Below, the two zeros times a polynomial in 1 / (x + 3/2), after one
 * step of the recurrence for an x under 1/2. */
T FN_lgamma(T x) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  const T logarithm = dvm_impl_tuned_log_join_T((T)parts.n, parts.hi);
  T y;
  if (dvm_impl_below_T(x, 4)) {
    const dvm_i32 is_small = dvm_impl_below_T(x, (T)0.5f);
    const T t = is_small ? x : dvm_sub_rn_T(x, 1);
    const T rest = dvm_impl_tuned_lgamma_fit_T(dvm_impl_shifted_rcp_T(t, (T)2.5f, (T)0.375f).lo);
    y = dvm_impl_mad_T(dvm_impl_mad_T(t, t, -t), rest, is_small ? -logarithm : 0);
  } else {
    y = dvm_impl_mad_T(dvm_sub_rn_T(x, (T)0.5f), logarithm - 1, dvm_impl_tuned_stirling_T(x));
  }
  return DVM_RARELY(!dvm_impl_within_T(x, (T)0x1p-120f, (T)0x1p120f)) ? dvm_impl_distant_lgamma_T(x)
                                                                      : y;
}

/* Stirling's formula in two words from 4.5 on. Nearer to 0, and for the factorials that the type
 * holds, a polynomial for 1 / gamma and the recurrence. */
T FN_tgamma(T x) {
  const T n = dvm_sub_rn_T(dvm_add_rn_T(x, dvm_impl_rounder_T), dvm_impl_rounder_T);
  const T t = dvm_sub_rn_T(x, n);
  if (dvm_impl_within_T(x, (T)4.5f, 200) && (t != 0 || x > DVM_PER_TYPE(T, 14, 23))) {
    const dvm_impl_wide_T logarithm = dvm_impl_tuned_log_wide_T(x);
    const T a = dvm_sub_rn_T(x, (T)0.5f), b = logarithm.hi - 1, rest = dvm_impl_tuned_stirling_T(x);
    const T power = dvm_impl_mad_T(a, b, rest);
    return dvm_impl_exp_of_sum_T(
        power, dvm_impl_mad_T(a, logarithm.lo, dvm_impl_mad_T(a, b, -power) + rest));
  }
  const dvm_i32 divides = x <= (T)0.5f;
  if (DVM_RARELY(!(x > DVM_PER_TYPE(T, -4.5f, -9.5) && x < 24) ||
          (divides && dvm_impl_below_T(t, (T)0x1p-120f)))) {
    return dvm_impl_distant_tgamma_T(x);
  }
  /* The factors between x and 1 + t. */
  T product = 1, factor = divides ? x : t + 1;
  for (dvm_i32 left = divides ? 1 - (dvm_i32)n : (dvm_i32)n - 1; left > 0; left--) {
    product *= factor;
    factor = dvm_add_rn_T(factor, 1);
  }
  const T below = divides ? product : 1;
  return dvm_impl_close_quotient_T(
      divides ? 1 : product, dvm_impl_mad_T(below * t, dvm_impl_tuned_rgamma_fit_T(t), below));
}
