/* The exponentials. */

/* Adds n to the exponent, unless the result may leave the normal range. */
T FN_scale(T y, T rounded) {
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T_bits held = DVM_BIT_CAST(T_bits, rounded);
  if (DVM_RARELY(!dvm_impl_below_T(n, DVM_PER_TYPE(T, 126, 1022)))) {
    /* Beyond this every result is 0 or infinite, and y may be anything. A NaN stays one. */
    if (!dvm_impl_below_T(n, DVM_PER_TYPE(T, 200, 2000))) {
      return n < 0 ? 0 : dvm_add_rn_T(n, dvm_impl_signed_T(0, dvm_impl_infinity_T()));
    }
    return dvm_impl_scale_T(y, (dvm_i16)held);
  }
  return dvm_impl_add_to_exponent_T(y, (dvm_u32)held);
}

/* 2^n e^r, with x = n log(2) + r and a polynomial in r. */
dvm_impl_reduced_T FN_parts(T x, T x_lo) {
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const dvm_impl_wide_T excess = dvm_impl_expm1_reduced_T(
      dvm_fma_rn_T(n, -dvm_impl_ln2_T, x), dvm_fma_rn_T(n, -dvm_impl_ln2_lo_T, x_lo));
  const dvm_impl_wide_T head = dvm_impl_quick_sum_T(1, excess.hi);
  const dvm_impl_reduced_T result = {
      head.hi, dvm_add_rn_T(head.lo, excess.lo), (dvm_i16)DVM_BIT_CAST(T_bits, rounded)};
  return result;
}

/* Rounds the parts. */
T FN_far(T x, dvm_i32 n) {
  /* Beyond this the result is infinite. A NaN stays one. */
  if (!(x < DVM_PER_TYPE(T, 100, 800))) {
    return dvm_add_rn_T(x, dvm_impl_signed_T(0, dvm_impl_infinity_T()));
  }
  const dvm_impl_reduced_T parts = dvm_impl_exp_parts_T(x, 0);
  return dvm_impl_scale_T(dvm_add_rn_T(parts.hi, parts.lo), parts.n + n);
}

/* Rounds the parts. */
T FN_wide(T x, T x_lo) {
  const dvm_impl_reduced_T parts = dvm_impl_exp_parts_T(x, x_lo);
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  return dvm_impl_exp_scale_T(dvm_add_rn_T(parts.hi, parts.lo), rounded);
}

/* 2^n e^r, with x = n log(2) + r and a polynomial in r.
 * Worst error found: 0.90 ulp in float, 0.87 in double. */
T FN_exp(T x) {
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T r = dvm_fma_rn_T(n, -dvm_impl_ln2_lo_T, dvm_fma_rn_T(n, -dvm_impl_ln2_T, x));
  const T slope = dvm_fma_rn_T(dvm_impl_exp_fit_T(r), r, 1);
  return dvm_impl_exp_scale_T(dvm_fma_rn_T(slope, r, 1), rounded);
}

/* 2^n 2^r, with x = n + r and a polynomial in r.
 * Worst error found: 0.88 ulp in float, 0.83 in double. */
T FN_exp2(T x) {
  const T rounded = dvm_add_rn_T(x, dvm_impl_rounder_T);
  const T r = dvm_sub_rn_T(x, dvm_sub_rn_T(rounded, dvm_impl_rounder_T));
  return dvm_impl_exp_scale_T(dvm_fma_rn_T(dvm_impl_exp2_fit_T(r), r, 1), rounded);
}

/* 2^n 10^r, with x = n log10(2) + r and a polynomial in r, whose linear term takes r unrounded.
 * Worst error found: 0.94 ulp in float, 0.93 in double. */
T FN_exp10(T x) {
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_10_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T exact = dvm_fma_rn_T(n, -dvm_impl_log10_2_T, x);
  const T r = dvm_fma_rn_T(n, -dvm_impl_log10_2_lo_T, exact);
  const T rest = dvm_mul_rn_T(n, -dvm_impl_ln2_excess_T);
  const T tail = dvm_fma_rn_T(dvm_impl_exp10_fit_T(r), r, rest);
  return dvm_impl_exp_scale_T(dvm_add_rn_T(dvm_fma_rn_T(exact, dvm_impl_ln10_T, tail), 1), rounded);
}

/* A polynomial whose first two terms are summed exactly. */
dvm_impl_wide_T FN_expm1_reduced(T r, T r_lo) {
  const T half_r = dvm_mul_rn_T(r, (T)0.5f);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(r, half_r, r);
  const T cube = dvm_mul_rn_T(dvm_mul_rn_T(r, r), r);
  const T tail = dvm_fma_rn_T(cube, dvm_impl_expm1_fit_T(r), head.lo);
  const T shift = dvm_fma_rn_T(r_lo, dvm_add_rn_T(head.hi, tail), r_lo);
  const dvm_impl_wide_T result = {head.hi, dvm_add_rn_T(tail, shift)};
  return result;
}

/* (2^n - 1) + 2^n (e^r - 1), with x = n log(2) + r, summed in two words.
 * Worst error found: 0.71 ulp in float, 0.71 in double. */
T FN_expm1(T x) {
  /* Further out 2^n may not be a float, and the 1 or the e^x is far below the last place. */
  if (DVM_RARELY(!dvm_impl_below_T(x, DVM_PER_TYPE(T, 80, 700)))) {
    return x < 0 ? -1 : dvm_impl_exp_far_T(x, 0);
  }
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const dvm_impl_wide_T excess = dvm_impl_expm1_reduced_T(
      dvm_fma_rn_T(n, -dvm_impl_ln2_T, x), dvm_mul_rn_T(n, -dvm_impl_ln2_lo_T));
  const T power = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, rounded));
  const dvm_impl_wide_T base = dvm_impl_quick_sum_T(power, -1);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(power, excess.hi, base.hi);
  const T tail = dvm_fma_rn_T(power, excess.lo, dvm_add_rn_T(head.lo, base.lo));
  return dvm_impl_with_sign_T(dvm_add_rn_T(head.hi, tail), x);
}
