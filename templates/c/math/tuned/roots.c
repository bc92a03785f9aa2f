/* Roots and lengths. */

/* The hardware's estimate and a step of the third order. */
T FN_rsqrt_f64(T x) {
  const T y = dvm_impl_tuned_rsqrt_T(x);
  /* Within these limits the estimate's square is normal. */
  return DVM_RARELY(!dvm_impl_within_T(x, 0x1p-1000, 0x1p1000)) ? dvm_impl_rsqrt_rare_T(x) : y;
}

/* The hardware's estimate, which takes any argument, and a step of the third order. */
T FN_rsqrt_of_any(T x) {
  const T seed = dvm_impl_seed_rsqrt_T(x);
  const T y = dvm_impl_mend_root_T(seed, dvm_impl_mad_T(-x * seed, seed, 1));
  return dvm_isnormal_T(seed) ? y : seed;
}

/* The hardware's log2 and exp2, and a step of Newton's method. */
T FN_cube_root_f32(T x) {
  /* Above this the residual is normal. */
  const dvm_i32 is_tiny = dvm_impl_below_T(x, 0x1p-90f);
  const T a = is_tiny ? x * 0x1p60f : x, octaves = dvm_impl_flushing_log2_T(dvm_impl_fabs_T(a));
  T y;
  if (F_is_inverse) {
    const T rough = dvm_impl_with_sign_T(dvm_impl_flushing_exp2_T(octaves * -dvm_impl_third_T), x);
    y = dvm_impl_mad_T(
        rough * dvm_impl_third_T, dvm_impl_mad_T(-a * rough, rough * rough, 1), rough);
    y = dvm_impl_below_T(octaves, 200) ? y : rough;
  } else {
    const T slope = dvm_impl_flushing_exp2_T(octaves * (-2.0f / 3)), rough = a * slope;
    y = dvm_impl_mad_T(dvm_impl_mad_T(-rough, rough * rough, a), slope * dvm_impl_third_T, rough);
    y = dvm_impl_below_T(octaves, 200) ? y : a;
  }
  return is_tiny ? y * (F_is_inverse ? 0x1p20f : 0x1p-20f) : y;
}

/* The hardware's log2 and exp2 in float, and a step of the fourth order. */
T FN_cube_root_f64(T x) {
  const T a = dvm_impl_fabs_T(x);
  /* The leading word is turned into a float, and back, by a shift and a change of bias. */
  const dvm_u32 bias = dvm_impl_top_T(0x1p-127);
  const dvm_f32 octaves =
      dvm_impl_flushing_log2_f32(dvm_impl_from_top_f32((dvm_impl_top_T(a) - bias) << 3));
  const dvm_f32 seed = dvm_impl_flushing_exp2_f32(octaves * -dvm_impl_third_f32);
  const T inverse = dvm_impl_from_top_T((dvm_impl_top_f32(seed) >> 3) + bias);
  const T root = a * (inverse * inverse), error = dvm_impl_mad_T(-root, inverse, 1);
  /* The series of (1 - error)^-p. */
  const T p = (F_is_inverse ? 1.0 : 2.0) / 3, rough = F_is_inverse ? inverse : root;
  const T curve = dvm_impl_mad_T(error, p * (p + 1) * (p + 2) / 6, p * (p + 1) / 2);
  T y = dvm_impl_mad_T(rough * error, dvm_impl_mad_T(error, curve, p), rough);
  y = dvm_impl_with_sign_T(y, x);
  if (DVM_RARELY(!dvm_impl_within_T(a, 0x1p-126, 0x1p127))) {
    y = x != 0 ? dvm_impl_distant_F_T(x) : F_is_inverse ? dvm_impl_seed_rcp_T(x) : x;
  }
  return y;
}

/* The portable function is outside the bound, so a step of Newton's method follows it. */
T FN_distant_rcbrt(T x) {
  const T rough = dvm_portable_rcbrt_T(x), error = dvm_impl_mad_T(-x * rough * rough, rough, 1);
  return dvm_isnormal_T(rough) ? dvm_impl_mad_T(rough * dvm_impl_third_T, error, rough) : rough;
}

/* A comparison. */
dvm_i32 FN_is_modest(T sum) {
  return dvm_impl_within_T(
      sum, DVM_PER_TYPE(T, 0x1p-96f, 0x1p-960), DVM_PER_TYPE(T, 0x1p96f, 0x1p960));
}

/* The root of the sum of squares. */
T FN_hypot(T x, T y) {
  const T sum = dvm_impl_mad_T(x, x, y * y), length = dvm_impl_tuned_close_sqrt_T(sum);
  return DVM_RARELY(!dvm_impl_is_modest_square_T(sum)) ? dvm_impl_hypot_rare_T(x, y) : length;
}

/* The root of the sum of squares. */
T FN_norm3d(T x, T y, T z) {
  const T sum = dvm_impl_mad_T(x, x, dvm_impl_mad_T(y, y, z * z));
  const T length = T_width == 32 ? dvm_impl_tuned_sqrt_T(sum) : dvm_impl_tuned_close_sqrt_T(sum);
  return DVM_RARELY(!dvm_impl_is_modest_square_T(sum)) ? dvm_impl_distant_norm4d_T(x, y, z, 0)
                                                       : length;
}

/* The root of the sum of squares. */
T FN_norm4d(T x, T y, T z, T w) {
  const T sum = dvm_impl_mad_T(x, x, dvm_impl_mad_T(y, y, dvm_impl_mad_T(z, z, w * w)));
  const T length = T_width == 32 ? dvm_impl_tuned_sqrt_T(sum) : dvm_impl_tuned_close_sqrt_T(sum);
  return DVM_RARELY(!dvm_impl_is_modest_square_T(sum)) ? dvm_impl_distant_norm4d_T(x, y, z, w)
                                                       : length;
}

/* Only a double's bound needs the low word. */
dvm_impl_wide_T FN_add_square(dvm_impl_wide_T sum, T x) {
  const T hi = dvm_impl_mad_T(x, x, sum.hi);
  return dvm_impl_widen_T(hi, sum.lo + dvm_impl_mad_T(x, x, dvm_sub_rn_T(sum.hi, hi)));
}

/* An estimate, and a step whose residual has the low word. */
T FN_over_length(dvm_impl_wide_T sum) {
  const T seed = dvm_impl_seed_rsqrt_T(sum.hi);
  const T rough = T_width == 64 ? dvm_impl_shorten_T(seed) : seed, square = rough * rough;
  return dvm_impl_mend_root_T(
      rough, dvm_impl_mad_T(-sum.lo, square, dvm_impl_mad_T(-sum.hi, square, 1)));
}

/* The count is a constant. */
dvm_impl_wide_T FN_squares(dvm_i32 count, T x, T y, T z, T w) {
  dvm_impl_wide_T sum = dvm_impl_add_square_T(dvm_impl_widen_T(x * x, (T)-0.0f), y);
  sum = count > 2 ? dvm_impl_add_square_T(sum, z) : sum;
  return count > 3 ? dvm_impl_add_square_T(sum, w) : sum;
}

/* Scales the largest coordinate to near 1. The portable function is outside a double's bound. */
T FN_distant_rnorm(T x, T y, T z, T w) {
  const T largest = dvm_max_T(dvm_max_T(dvm_impl_fabs_T(x), dvm_impl_fabs_T(y)),
      dvm_max_T(dvm_impl_fabs_T(z), dvm_impl_fabs_T(w)));
  if (dvm_isinf_T(largest)) {
    return 0;
  }
  const T scale = dvm_impl_power_of_two_T(-dvm_impl_octave_T(largest));
  const dvm_impl_wide_T sum = dvm_impl_squares_T(4, x * scale, y * scale, z * scale, w * scale);
  return sum.hi == 0 ? dvm_impl_seed_rcp_T(0) : dvm_mul_rn_T(dvm_impl_over_length_T(sum), scale);
}

/* An estimate and a step, on the sum of squares in two words. */
T FN_of_several(dvm_i32 count, T x, T y, T z, T w) {
  const dvm_impl_wide_T sum = dvm_impl_squares_T(count, x, y, z, w);
  /* The estimate alone is good enough for two floats. */
  const T inverse =
      T_width == 32 && count == 2 ? dvm_impl_seed_rsqrt_T(sum.hi) : dvm_impl_over_length_T(sum);
  return DVM_RARELY(!dvm_impl_is_modest_square_T(sum.hi)) ? dvm_impl_distant_rnorm_T(x, y, z, w)
                                                          : inverse;
}

/* The hardware's estimate for the sum of squares, and for a double a step. */
T FN_rhypot(T x, T y) {
  return dvm_impl_tuned_rnorm_T(2, x, y, 0, 0);
}

/* The hardware's estimate for the sum of squares, and a step. */
T FN_rnorm3d(T x, T y, T z) {
  return dvm_impl_tuned_rnorm_T(3, x, y, z, 0);
}

/* The hardware's estimate for the sum of squares, and a step. */
T FN_rnorm4d(T x, T y, T z, T w) {
  return dvm_impl_tuned_rnorm_T(4, x, y, z, w);
}

/* The root of a sum of squares in two words. */
T FN_of_array(dvm_i32 n, const DVM_GENERIC T *values) {
  dvm_impl_wide_T sum = dvm_impl_widen_T((T)-0.0f, (T)-0.0f);
  for (dvm_i32 index = 0; index < n; ++index) {
    const T x = values[index];
    /* The bound has room for four roundings. */
    sum = index < 4 ? dvm_impl_widen_T(dvm_impl_mad_T(x, x, sum.hi), sum.lo)
                    : dvm_impl_add_square_T(sum, x);
  }
  /* The low word of a longer sum would need one of its own. */
  if (DVM_RARELY(n > 1024 || !dvm_impl_is_modest_square_T(sum.hi))) {
    return dvm_portable_F_T(n, values);
  }
  return F_is_inverse ? dvm_impl_over_length_T(sum) : dvm_impl_tuned_close_sqrt_T(sum.hi + sum.lo);
}
