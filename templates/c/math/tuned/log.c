/* The logarithms. With s = f / (2 + f), log(1 + f) is 2 atanh(s), and 2 s is f - s f. So the error
 * of the quotient touches only the second order. */

/* The hardware's log2 gives n, and is an infinity or a NaN just where the result is. */
dvm_impl_wide_f32 FN_split(dvm_f32 scaled, dvm_f32 octaves) {
  const dvm_f32 held = dvm_impl_minus_f32(dvm_impl_rounder_f32, dvm_impl_flushing_log2_f32(scaled));
  return dvm_impl_widen_f32(dvm_impl_add_to_exponent_f32(scaled, dvm_impl_top_f32(held)),
      dvm_impl_minus_f32(dvm_impl_rounder_f32 + octaves, held));
}

/* Scales a subnormal up, and keeps the fraction of an infinity finite. */
dvm_impl_wide_T FN_octaves_f32(T x) {
  const dvm_i32 is_tiny = x < 0x1p-126f;
  const dvm_impl_wide_T parts =
      dvm_impl_split_octaves(is_tiny ? x * 0x1p24f : x, is_tiny ? -24 : 0);
  return dvm_impl_widen_T(dvm_impl_not_above_T(parts.hi, 2) - 1, parts.lo);
}

/* Integer arithmetic. A rare x is scaled up, or leaves its special result in n. */
dvm_impl_wide_T FN_octaves_f64(T x) {
  dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  T n = (T)parts.n;
  if (DVM_RARELY(!dvm_impl_is_positive_normal_T(x))) {
    const T scaled = x * 0x1p64;
    parts = dvm_impl_log_reduce_T(scaled);
    n = dvm_impl_is_positive_normal_T(scaled)
        ? (T)(parts.n - 64)
        : (T)dvm_impl_flushing_log2_f32(x < 0 ? -1 : (dvm_f32)x);
  }
  return dvm_impl_widen_T(parts.hi, n);
}

/* A quotient and a polynomial. The octaves come last. */
T FN_join(T n, T f) {
  const T s = dvm_impl_tuned_quotient_T(f, f + 2), z = s * s;
  const T factor = dvm_impl_mad_T(z, dvm_impl_tuned_F_fit_T(z), -f);
  return dvm_impl_mad_T(n, dvm_impl_ln2_T, dvm_impl_mad_T(s, factor, f));
}

/* With x = 2^n (1 + f), n octaves and a polynomial in f / (2 + f). */
T FN_log(T x) {
  const dvm_impl_wide_T parts = dvm_impl_octaves_T(x);
  return dvm_impl_tuned_log_join_T(parts.lo, parts.hi);
}

/* Integer arithmetic takes x apart. */
T FN_normal(T x) {
  const dvm_impl_reduced_T parts = dvm_impl_log_reduce_T(x);
  return dvm_impl_tuned_log_join_T((T)parts.n, parts.hi);
}

/* With x = 2^n (1 + f), n octaves and a polynomial in f / (2 + f). The product of f with the base's
 * unit is not rounded, and the unit's low word goes with 2 s. */
T FN_in_base(T x) {
  const dvm_impl_wide_T parts = dvm_impl_octaves_T(x);
  const T f = parts.hi, s = dvm_impl_tuned_quotient_T(f, f + 2), z = s * s;
  const T linear = dvm_impl_mad_T(-f, dvm_impl_F_e_T, 2 * dvm_impl_F_e_lo_T);
  T tail = s * dvm_impl_mad_T(z, dvm_impl_tuned_BASE_fit_T(z), linear), octave = 1;
  if (F_base == 10) {
    /* Without its low word, a float would miss the powers of ten. */
    tail = T_width == 32 ? dvm_impl_mad_T(parts.lo, dvm_impl_log10_2_down_lo_T, tail) : tail;
    octave = T_width == 32 ? dvm_impl_log10_2_down_T : dvm_impl_log10_2_T;
  }
  return dvm_impl_mad_T(parts.lo, octave, dvm_impl_mad_T(f, dvm_impl_F_e_T, tail));
}

/* With 1 + x = 2^n (1 + f), n octaves and a polynomial in f / (2 + f). From -1/4 to 1/2, f is
 * exact. The hardware's log2 gives n, and is an infinity or a NaN just where the result is. */
T FN_log1p_f32(T x) {
  const T skew = 0x1.e2b7p-1f; /* just under sqrt(2) / (3/2) */
  const T octaves = dvm_impl_flushing_log2_T(dvm_impl_mad_T(x, skew, skew));
  const T held = dvm_impl_minus_T(dvm_impl_rounder_T, octaves);
  /* 2^-n itself may be subnormal. */
  const T four = dvm_impl_add_to_exponent_T(4, dvm_impl_top_T(held));
  const T f = dvm_impl_add_to_exponent_T(x, dvm_impl_top_T(held)) - dvm_impl_mad_T(four, -0.25f, 1);
  return dvm_impl_tuned_log1p_join_T(
      -dvm_impl_minus_T(held, dvm_impl_rounder_T), dvm_impl_not_above_T(f, 1));
}

/* From -1/4 to 1/2, f is exact. */
T FN_log1p_normal(T x) {
  const dvm_i32 n = (dvm_i32)(dvm_impl_top_T(dvm_add_rn_T(x, 1)) - dvm_impl_top_T(0.75)) >> 20;
  const T scale = dvm_impl_power_of_two_T(-n);
  return dvm_impl_tuned_log1p_join_T((T)n, dvm_impl_mad_T(x, scale, scale - 1));
}

/* With 1 + x = 2^n (1 + f), n octaves and a polynomial in f / (2 + f). */
T FN_log1p_f64(T x) {
  const T y = dvm_impl_with_sign_T(dvm_impl_log1p_normal_T(x), x), sum = dvm_add_rn_T(x, 1);
  return DVM_RARELY(!dvm_impl_within_T(sum, 0x1p-64, 0x1p64)) ? dvm_impl_log_far_T(sum, 0) : y;
}
