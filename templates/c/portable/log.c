/* The logarithms. */

/* Integer arithmetic on the leading bits. */
dvm_impl_reduced_T FN_reduce(T x) {
  const dvm_i32 shift = 31 - T_exponent_bits;
  const dvm_i32 n = (dvm_i32)(dvm_impl_top_T(x) - dvm_impl_top_T(dvm_impl_sqrt_half_T)) >> shift;
  const T near_one = dvm_impl_add_to_exponent_T(x, (dvm_u32)-n);
  const dvm_impl_reduced_T result = {dvm_sub_rn_T(near_one, 1), 0, n};
  return result;
}

/* A polynomial whose first two terms are summed exactly. */
dvm_impl_wide_T FN_log1p_reduced_f32(T f) {
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(f, dvm_mul_rn_T(f, -0.5f), f);
  const T cube = dvm_mul_rn_T(dvm_mul_rn_T(f, f), f);
  const dvm_impl_wide_T result = {head.hi, dvm_fma_rn_T(cube, dvm_impl_log_fit_T(f), head.lo)};
  return result;
}

/* With s = f / (2 + f), 2 s is f - f^2 / 2 + s f^2 / 2, so the error of s touches only the third
 * order. The series of 2 atanh(s) needs a third of the terms that one in f would. */
dvm_impl_wide_T FN_log1p_reduced_f64(T f) {
  const T half_f = dvm_mul_rn_T(f, 0.5);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(f, -half_f, f);
  const T s = dvm_mul_rn_T(f, dvm_impl_reciprocal_T(dvm_add_rn_T(f, 2)));
  const T z = dvm_mul_rn_T(s, s);
  const T factor = dvm_fma_rn_T(z, dvm_impl_log_fit_T(z), dvm_mul_rn_T(f, half_f));
  const dvm_impl_wide_T result = {head.hi, dvm_fma_rn_T(s, factor, head.lo)};
  return result;
}

/* The leading words are summed exactly. */
T FN_add_octaves(T n, T hi, T lo) {
  const T head = dvm_fma_rn_T(n, dvm_impl_ln2_T, hi);
  const T error = dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_ln2_T, -head), hi);
  return dvm_add_rn_T(head, dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_ln2_lo_T, lo), error));
}

/* The sum in two words. */
T FN_join_log(T n, T f) {
  const dvm_impl_wide_T rest = dvm_impl_log1p_reduced_T(f);
  return dvm_impl_add_octaves_T(n, rest.hi, rest.lo);
}

/* The product and the sum in two words. */
T FN_join_log2(T n, T f) {
  const dvm_impl_wide_T rest = dvm_impl_log1p_reduced_T(f);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(rest.hi, dvm_impl_log2_e_T, n);
  const T minor = dvm_fma_rn_T(rest.hi, dvm_impl_log2_e_lo_T, head.lo);
  return dvm_add_rn_T(head.hi, dvm_fma_rn_T(rest.lo, dvm_impl_log2_e_T, minor));
}

/* The products and the sum in two words. */
T FN_join_log10(T n, T f) {
  const dvm_impl_wide_T rest = dvm_impl_log1p_reduced_T(f);
  const dvm_impl_wide_T head =
      dvm_impl_quick_fma_T(rest.hi, dvm_impl_log10_e_T, dvm_mul_rn_T(n, dvm_impl_log10_2_short_T));
  const T minor = dvm_fma_rn_T(rest.hi, dvm_impl_log10_e_lo_T, head.lo);
  const T tail = dvm_fma_rn_T(n, dvm_impl_log10_2_rest_T, minor);
  return dvm_add_rn_T(head.hi, dvm_fma_rn_T(rest.lo, dvm_impl_log10_e_T, tail));
}

/* Scales a subnormal up. */
T FN_rare(T x) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  if (!(x > 0 && x < infinity)) {
    return x == 0 ? -infinity : x > 0 ? x : dvm_impl_nan_T();
  }
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(dvm_mul_rn_T(x, (T)0x1p64f));
  return dvm_impl_F_join_T((T)(parts.n - 64), parts.hi);
}

/* With x = 2^n (1 + f), n octaves and a polynomial for log(1 + f).
 * Worst errors found, in ulp of float and of double: log 0.69 and 0.64; log2 0.76 and 0.72;
 * log10 0.72 and 0.64. */
T FN_log(T x) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  const T y = dvm_impl_F_join_T((T)parts.n, parts.hi);
  return DVM_RARELY(!dvm_impl_is_positive_normal_T(x)) ? dvm_impl_F_rare_T(x) : y;
}

/* The low word joins f, and what is left of it enters to the first order. */
T FN_of_sum(T x, T x_lo) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  const dvm_impl_wide_T f = dvm_impl_quick_fma_T(x_lo, dvm_impl_power_of_two_T(-parts.n), parts.hi);
  const dvm_impl_wide_T rest = dvm_impl_log1p_reduced_T(f.hi);
  const T lo = dvm_add_rn_T(rest.lo, dvm_fma_rn_T(-f.lo, rest.hi, f.lo));
  return dvm_impl_add_octaves_T((T)parts.n, rest.hi, lo);
}

/* As the logarithm itself. */
T FN_far(T x, dvm_i32 n) {
  if (!dvm_impl_is_positive_normal_T(x)) {
    return dvm_impl_log_rare_T(x);
  }
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  return dvm_impl_log_join_T((T)(parts.n + n), parts.hi);
}

/* The logarithm of 1 + x, held in two words.
 * Worst error found: 0.69 ulp in float, 0.65 in double. */
T FN_log1p(T x) {
  const dvm_impl_wide_T sum = dvm_impl_quick_sum_T(1, x);
  const T y = dvm_impl_with_sign_T(dvm_impl_log_of_sum_T(sum.hi, sum.lo), x);
  /* From 2^64 on, the 1 makes no difference. */
  return DVM_RARELY(!dvm_impl_within_T(sum.hi, (T)0x1p-64f, (T)0x1p64f))
      ? dvm_impl_log_far_T(sum.hi, 0)
      : y;
}

/* Takes x apart as 2^n (1 + f). */
dvm_impl_wide_T FN_wide(T x, dvm_i32 octaves) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  return dvm_impl_log_wide_parts_T(
      (T)(parts.n + octaves), parts.hi, dvm_impl_reciprocal_T(dvm_add_rn_T(parts.hi, 2)));
}

/* With s = f / (2 + f), n log(2) + 2 atanh(s). The terms in s and s^3 are kept in two words. */
dvm_impl_wide_T FN_wide_parts(T n, T f, T reciprocal) {
  const T s = dvm_mul_rn_T(f, reciprocal);
  const T s_lo = dvm_mul_rn_T(dvm_fma_rn_T(-s, f, dvm_fma_rn_T(s, -2, f)), reciprocal);

  const dvm_impl_wide_T z = dvm_impl_product_T(s, s), cube = dvm_impl_product_T(z.hi, s);
  const dvm_impl_wide_T factor =
      dvm_impl_quick_fma_T(z.hi, dvm_impl_log_wide_fit_T(z.hi), dvm_impl_two_thirds_T);
  const dvm_impl_wide_T series = dvm_impl_quick_fma_T(cube.hi, factor.hi, dvm_add_rn_T(s, s));
  T lo = dvm_fma_rn_T(dvm_fma_rn_T(z.lo, s, cube.lo), factor.hi, series.lo);
  lo = dvm_fma_rn_T(cube.hi, dvm_add_rn_T(factor.lo, dvm_impl_two_thirds_lo_T), lo);
  /* The derivative is 2 / (1 - s^2). */
  lo = dvm_fma_rn_T(dvm_fma_rn_T(dvm_fma_rn_T(z.hi, z.hi, z.hi), s_lo, s_lo), 2, lo);

  const T hi = dvm_fma_rn_T(n, dvm_impl_ln2_T, series.hi);
  const T error = dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_ln2_T, -hi), series.hi);
  const dvm_impl_wide_T result = {hi, dvm_add_rn_T(dvm_fma_rn_T(n, dvm_impl_ln2_lo_T, lo), error)};
  return result;
}
