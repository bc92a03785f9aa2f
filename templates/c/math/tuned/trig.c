/* The sine, the cosine and the tangent. */

/* The first product leaves an exact difference. */
T FN_less_half_turns(T x, T n) {
  const T exact = dvm_impl_mad_T(n, -dvm_impl_pi_part1_T, x);
  return dvm_impl_mad_T(n, -dvm_impl_pi_part3_T, dvm_impl_mad_T(n, -dvm_impl_pi_part2_T, exact));
}

/* An odd polynomial. Saturation keeps a rounding error from taking it over 1. */
T FN_wave_f32(T r, dvm_u32 sign) {
  const T a = dvm_impl_fabs_T(r), z = r * r;
  const T y = dvm_saturate_T(dvm_impl_mad_T(a, z * dvm_impl_tuned_sin_fit_T(z), a));
  return dvm_impl_from_top_T(dvm_impl_top_T(y) | ((dvm_impl_top_T(r) ^ sign) & 0x80000000U));
}

/* An odd polynomial. Adding 0 to the product keeps the sign of a zero r. */
T FN_wave_f64(T r, dvm_u32 sign) {
  const T angle = dvm_impl_flip_T(r, sign), z = r * r;
  const T y = dvm_impl_mad_T(angle, dvm_impl_mad_T(z, dvm_impl_tuned_sin_fit_T(z), 0), angle);
  /* A rounding error may have taken it over 1. */
  return dvm_impl_below_T(y, 1) ? y : dvm_impl_shorten_T(y);
}

/* Takes off a multiple of pi, and uses one polynomial for the rest. */
T FN_sin(T x) {
  const T held = dvm_impl_mad_T(x, dvm_impl_over_pi_T, dvm_impl_rounder_T);
  const T r = dvm_impl_less_half_turns_T(x, dvm_impl_minus_T(held, dvm_impl_rounder_T));
  const T y = dvm_impl_tuned_wave_T(r, (dvm_u32)DVM_BIT_CAST(T_bits, held) << 31);
  return DVM_RARELY(!dvm_impl_is_modest_angle_T(x)) ? dvm_impl_distant_sin_T(x) : y;
}

/* Takes off an odd multiple of pi / 2, and uses one polynomial for the sine of the rest. */
T FN_cos(T x) {
  /* The quotient keeps some bits of its fraction, which are then set to a half. An odd rounder
   * gives the sign. */
  const dvm_i32 kept = DVM_PER_TYPE(T, 6, 11);
  const T rounder = dvm_impl_rounder_T / (T)(1 << kept) + 1;
  const T_bits held = DVM_BIT_CAST(T_bits, dvm_impl_mad_T(x, dvm_impl_over_pi_T, rounder));
  const T_bits halved = (held >> kept << kept) | (T_bits)1 << (kept - 1);
  const T r = dvm_impl_less_half_turns_T(x, dvm_impl_minus_T(DVM_BIT_CAST(T, halved), rounder));
  T y = dvm_impl_tuned_wave_T(r, (dvm_u32)held << (31 - kept));
  /* For a tiny x, the polynomial may miss 1 by a place. */
  if (DVM_RARELY(!dvm_impl_has_size_T(
          x, DVM_PER_TYPE(T, 0x1p-12f, 0x1p-27), DVM_PER_TYPE(T, 0x1p17f, 0x1p40)))) {
    y = dvm_impl_below_T(x, 1) ? 1 : dvm_impl_distant_cos_T(x);
  }
  return y;
}

/* A comparison. */
dvm_i32 FN_is_modest(T x) {
  return dvm_impl_below_T(x, DVM_PER_TYPE(T, 0x1p17f, 0x1p40));
}

/* Half of the rounder gives multiples of 1/2. */
dvm_impl_reduced_T FN_quadrant(T x) {
  const T held = dvm_impl_mad_T(x, dvm_impl_over_pi_T, dvm_impl_rounder_T / 2);
  const dvm_impl_reduced_T result = {
      dvm_impl_less_half_turns_T(x, dvm_impl_minus_T(held, dvm_impl_rounder_T / 2)), 0,
      (dvm_i32)DVM_BIT_CAST(T_bits, held)};
  return result;
}

/* Swaps and negates. */
dvm_impl_wide_T FN_turned(T sine, T cosine, dvm_u32 quadrant) {
  return dvm_impl_widen_T(dvm_impl_flip_T(quadrant & 1 ? cosine : sine, quadrant << 30),
      dvm_impl_flip_T(quadrant & 1 ? sine : cosine, (quadrant + 1) << 30));
}

/* Takes off a multiple of pi / 2, and uses a polynomial for each. */
void FN_sincos(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  const dvm_impl_reduced_T r = dvm_impl_quadrant_T(x);
  const T z = r.hi * r.hi;
  const T odd = dvm_impl_mad_T(r.hi, dvm_impl_mad_T(z, dvm_impl_sin_fit_T(z), 0), r.hi);
  const T even = dvm_impl_mad_T(z, dvm_impl_tuned_cos_fit_T(z), 1);
  dvm_impl_wide_T both = dvm_impl_turned_T(odd, even, (dvm_u32)r.n);
  if (DVM_RARELY(!dvm_impl_is_modest_angle_T(x))) {
    both = dvm_impl_distant_sincos_T(x);
  }
  *sine = both.hi;
  *cosine = both.lo;
}

/* Takes off a multiple of pi / 2, and uses a polynomial or its reciprocal. */
T FN_tan_f32(T x) {
  const dvm_impl_reduced_T r = dvm_impl_quadrant_T(x);
  const T z = r.hi * r.hi, rising = dvm_impl_mad_T(r.hi, z * dvm_impl_tuned_tan_fit_T(z), r.hi);
  const T y = r.n & 1 ? dvm_impl_seed_rcp_T(-rising) : rising;
  return DVM_RARELY(!dvm_impl_is_modest_angle_T(x)) ? dvm_impl_distant_tan_T(x) : y;
}

/* Takes off a multiple of pi / 2, leaving r. With a polynomial k for r cot(r), the result is r / k
 * or -k / r. */
T FN_tan_f64(T x) {
  const dvm_impl_reduced_T r = dvm_impl_quadrant_T(dvm_impl_fabs_T(x));
  const T z = r.hi * r.hi, k = dvm_impl_mad_T(z, dvm_impl_tuned_cot_fit_T(z), 1);
  const T ratio = dvm_impl_close_quotient_T(r.n & 1 ? k : r.hi, r.n & 1 ? r.hi : k);
  const T y = dvm_impl_flip_T(ratio, dvm_impl_top_T(x) ^ (dvm_u32)r.n << 31);
  return DVM_RARELY(!dvm_impl_is_modest_angle_T(x)) ? dvm_impl_distant_tan_T(x) : y;
}

/* A polynomial in 1/4 - r^2, whose terms do not cancel. Adding 0 makes a zero positive. */
T FN_arch(T r) {
  const T u = dvm_impl_mad_T(-r, r, (T)0.25f);
  const T excess = dvm_impl_mad_T(u, dvm_impl_tuned_arch_fit_T(u), -1);
  return dvm_impl_mad_T(r, 3, dvm_impl_mad_T(r, excess, 0));
}

/* It is exact. An infinity becomes a NaN. */
T FN_less_whole_turns(T x) {
  return dvm_impl_mad_T(dvm_rint_T(x * (T)0.5f), -2, x);
}

/* Takes off an integer, which is exact, and uses one polynomial for the rest. */
T FN_sinpi(T x) {
  const T a = dvm_impl_fabs_T(x), whole = dvm_impl_rounder_T / (T)1.5f;
  const T rounder = dvm_impl_below_T(x, whole) ? whole : 0, held = dvm_add_rn_T(a, rounder);
  const T r = dvm_sub_rn_T(a, dvm_impl_minus_T(held, rounder));
  /* The integer's low bit is added to the sign. */
  const T turns =
      dvm_impl_add_to_exponent_T(r, (dvm_u32)DVM_BIT_CAST(T_bits, held) << T_exponent_bits);
  return dvm_impl_flip_T(dvm_impl_tuned_arch_T(turns), dvm_impl_top_T(x));
}

/* Takes off an even number, which is exact, and uses the sine's polynomial for 1/2 less the rest.
 */
T FN_cospi(T x) {
  return dvm_impl_tuned_arch_T((T)0.5f - dvm_impl_fabs_T(dvm_impl_less_whole_turns_T(x)));
}

/* Takes off a multiple of 1/2, which is exact, and uses a polynomial for each. */
void FN_sincospi(T x, DVM_GENERIC T *sine, DVM_GENERIC T *cosine) {
  const T a = dvm_impl_less_whole_turns_T(dvm_impl_fabs_T(x)),
          held = dvm_add_rn_T(a, dvm_impl_rounder_T / 2);
  const T r = a - dvm_impl_minus_T(held, dvm_impl_rounder_T / 2), z = r * r;
  const T odd = dvm_impl_mad_T(r, dvm_impl_pi_T, r * dvm_impl_tuned_sinpi_fit_T(z));
  const T even = dvm_impl_mad_T(z, dvm_impl_tuned_cospi_fit_T(z), 1);
  const dvm_impl_wide_T both = dvm_impl_turned_T(odd, even, (dvm_u32)DVM_BIT_CAST(T_bits, held));
  /* Adding 0 makes a zero positive. */
  *sine = dvm_impl_flip_T(dvm_add_rn_T(both.hi, 0), dvm_impl_top_T(x));
  *cosine = dvm_add_rn_T(both.lo, 0);
}
