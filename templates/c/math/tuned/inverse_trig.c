/* The inverse trigonometric functions. */

/* Beyond 1/2, the sine of half the complement. */
dvm_impl_wide_T FN_arc_sine(T x) {
  const dvm_i32 is_near = dvm_impl_below_T(x, (T)0.5f);
  const T a = dvm_impl_fabs_T(x), z = is_near ? x * x : dvm_impl_mad_T(a, (T)-0.5f, (T)0.5f);
  return dvm_impl_widen_T(is_near ? a : dvm_impl_tuned_sqrt_T(z), z);
}

/* A polynomial up to 1/2, and pi / 2 - 2 asin(sqrt((1 - |x|) / 2)) beyond. */
T FN_asin(T x) {
  const dvm_impl_wide_T s = dvm_impl_arc_sine_T(x);
  const T cube = s.hi * s.lo, series = dvm_impl_asin_fit_T(s.lo);
  /* Of pi / 2, 3/2 leaves an exact difference, and the rest joins the tail. */
  const T rest = (T)0.75f - dvm_impl_quarter_pi_T - dvm_impl_quarter_pi_lo_T;
  const T folded =
      dvm_impl_mad_T(dvm_impl_mad_T(cube, series, rest), -2, dvm_impl_mad_T(s.hi, -2, (T)1.5f));
  const T near_zero = dvm_impl_mad_T(cube, series, s.hi);
  return dvm_impl_with_sign_T(dvm_impl_below_T(x, (T)0.5f) ? near_zero : folded, x);
}

/* pi / 2 - asin(x) up to 1/2; beyond, 2 asin(sqrt((1 - |x|) / 2)), or pi less that. */
T FN_acos(T x) {
  const dvm_impl_wide_T s = dvm_impl_arc_sine_T(x);
  const T angle =
      dvm_impl_with_sign_T(dvm_impl_mad_T(s.hi * s.lo, dvm_impl_asin_fit_T(s.lo), s.hi), x);
  const T folded = dvm_impl_mad_T(angle, 2, (dvm_i32)dvm_impl_top_T(x) < 0 ? dvm_impl_pi_T : 0);
  return dvm_impl_below_T(x, (T)0.5f) ? dvm_impl_half_pi_T - angle : folded;
}

/* One polynomial over the whole octant. */
T FN_octant(T t, dvm_i32 is_steep) {
  const T z = t * t, angle = dvm_impl_mad_T(t * z, dvm_impl_tuned_atan_fit_T(z), t);
  return is_steep ? dvm_impl_half_pi_T - angle : angle;
}

/* A polynomial in |x| or in its reciprocal. */
T FN_atan_f32(T x) {
  const T a = dvm_impl_fabs_T(x);
  return dvm_impl_with_sign_T(dvm_impl_octant_T(a > 1 ? dvm_impl_seed_rcp_T(a) : a, a > 1), x);
}

/* A polynomial in the quotient of the lesser magnitude by the greater. */
T FN_atan2_f32(T y, T x) {
  const T a = dvm_impl_fabs_T(x), b = dvm_impl_fabs_T(y);
  const T t = dvm_impl_close_quotient_T(dvm_min_T(a, b), dvm_max_T(a, b));
  const T angle = dvm_impl_octant_T(t, b > a);
  const T whole = (dvm_i32)dvm_impl_top_T(x) < 0 ? dvm_impl_pi_T - angle : angle;
  return DVM_RARELY(!dvm_impl_within_T(a + b, 0x1p-60f, 0x1p125f)) ? dvm_impl_distant_atan2_T(y, x)
                                                                   : dvm_impl_with_sign_T(whole, y);
}

/* Turns the point (a, b) back by none, one or two octants. Its new height is exact. */
T FN_angle(T b, T a, dvm_i32 octants) {
  const dvm_u32 twice = 1U << (31 - T_exponent_bits);
  const dvm_i32 is_low = dvm_impl_top_T(b) < dvm_impl_top_T(a) + twice;
  const dvm_i32 is_high = dvm_impl_top_T(a) < dvm_impl_top_T(b) + twice;
  const T cosine = is_low ? 1 : 0, sine = is_high ? 1 : 0;
  const T above = dvm_impl_mad_T(cosine, b, -(sine * a)),
          below = dvm_impl_mad_T(sine, b, cosine * a);
  const T inverse = dvm_impl_tuned_rcp_T(below), rough = above * inverse;
  const T t = dvm_impl_mad_T(dvm_impl_mad_T(-rough, below, above), inverse, rough), z = t * t;
  const T rest = dvm_impl_mad_T(t * z, dvm_impl_atan_fit_T(z), t);
  return dvm_impl_mad_T((T)(octants + (is_low ? is_high : 2)), dvm_impl_quarter_pi_T, rest);
}

/* The angle of (1, |x|), from the nearest multiple of pi / 4. */
T FN_atan_f64(T x) {
  /* Beyond 2^60 the result rounds to pi / 2. A NaN stays one. */
  const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), 0x1p60);
  return dvm_impl_with_sign_T(dvm_impl_angle_T(a, 1, 0), x);
}

/* The angle of (x, y), from the nearest multiple of pi / 4. */
T FN_atan2_f64(T y, T x) {
  const T a = dvm_impl_fabs_T(x), b = dvm_impl_fabs_T(y);
  /* The sum's sign is dropped, so taking pi from the angle is taking it from pi. */
  const T angle = dvm_impl_angle_T(b, a, (dvm_i32)dvm_impl_top_T(x) < 0 ? -4 : 0);
  const T greater = dvm_impl_from_top_T(dvm_max_u32(dvm_impl_top_T(a), dvm_impl_top_T(b)));
  return DVM_RARELY(!dvm_impl_within_T(greater, 0x1p-900, 0x1p900))
      ? dvm_impl_distant_atan2_T(y, x)
      : dvm_impl_with_sign_T(angle, y);
}
