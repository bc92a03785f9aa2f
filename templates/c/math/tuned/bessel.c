/* The Bessel functions. */

/* J + iY has a modulus and a phase that are polynomials in 1 / a^2 but for their leading terms. */
T FN_far(T a, dvm_i32 second) {
  const T scale = dvm_impl_tuned_rsqrt_T(a), t = scale * scale, z = t * t;
  const T lead = (T)(1 - 2 * (N_order + second)) / 4;
  const T held = dvm_add_rn_T(dvm_impl_mad_T(a, dvm_impl_over_pi_T, lead), dvm_impl_rounder_T);
  const T r = dvm_impl_less_half_turns_T(a, dvm_impl_minus_T(held, dvm_impl_rounder_T) - lead);
  const T wave = dvm_impl_tuned_wave_T(dvm_impl_mad_T(t, dvm_impl_tuned_N_phase_fit_T(z), r),
      (dvm_u32)DVM_BIT_CAST(T_bits, held) << 31);
  return dvm_mul_rn_T(scale * dvm_impl_tuned_N_modulus_fit_T(z), wave);
}

/* Up to 8, two zeros times a polynomial in x^2. Beyond, a modulus and a phase. */
T FN_j(T x) {
  const T a = dvm_impl_fabs_T(x);
  T y;
  if (dvm_impl_below_T(x, 8)) {
    const T first = dvm_impl_mad_T(a, a, -dvm_impl_N_j_zero1_T) - dvm_impl_N_j_zero1_lo_T;
    const T second = dvm_impl_mad_T(a, a, -dvm_impl_N_j_zero2_T) - dvm_impl_N_j_zero2_lo_T;
    y = dvm_mul_rn_T(first * second, dvm_impl_tuned_N_j_fit_T(dvm_impl_mad_T(a, a, -48)));
    /* Only the power series gives exactly 1 at 0. */
    y = F_order ? dvm_mul_rn_T(y, a)
        : dvm_impl_below_T(x, DVM_PER_TYPE(T, 0x1p-5f, 0x1p-13))
        ? dvm_impl_mad_T(a * (T)-0.25f, a, 1)
        : y;
  } else {
    y = dvm_impl_tuned_N_far_T(a, 0);
    y = DVM_RARELY(!dvm_impl_is_modest_angle_T(x)) ? dvm_impl_distant_F_T(a) : y;
  }
  return F_order ? dvm_impl_flip_T(y, dvm_impl_top_T(x)) : y;
}

/* The logarithm is of x over the first zero, so that the two terms do not cancel there. */
T FN_y0_near(T x) {
  const dvm_i32 n = dvm_impl_log_reduce_T(x * dvm_impl_over_y_zero_T).n;
  const T m = dvm_impl_add_to_exponent_T(x, (dvm_u32)-n), z = x * x;
  const T f =
      dvm_impl_mad_T(m, dvm_impl_over_y_zero_lo_T, dvm_impl_mad_T(m, dvm_impl_over_y_zero_T, -1));
  const T gap =
      dvm_impl_minus_T(dvm_sub_rn_T(x, dvm_impl_order0_y_zero1_T), dvm_impl_order0_y_zero1_lo_T);
  const T rest = gap * (x + dvm_impl_order0_y_zero1_T) * dvm_impl_tuned_order0_rest_fit_T(z);
  return dvm_impl_mad_T(
      dvm_impl_tuned_log_join_T((T)n, f), dvm_impl_tuned_order0_log_fit_T(z), rest);
}

/* A logarithm, a pole and two polynomials. */
T FN_y1_near(T x) {
  const T z = x * x, logarithm = dvm_impl_log_normal_T(x);
  const T rest = dvm_impl_mad_T(
      logarithm, dvm_impl_tuned_order1_log_fit_T(z), dvm_impl_tuned_order1_rest_fit_T(z));
  return dvm_impl_mad_T(dvm_impl_tuned_rcp_T(x), -dvm_impl_two_over_pi_T, x * rest);
}

/* A logarithm and polynomials up to 3/2; three zeros times a polynomial up to 8; and beyond, a
 * modulus and a phase. */
T FN_y(T x) {
  T y;
  if (dvm_impl_below_T(x, (T)1.5f)) {
    y = dvm_impl_tuned_F_near_T(x);
  } else if (dvm_impl_below_T(x, 8)) {
    const T first =
        dvm_impl_minus_T(dvm_sub_rn_T(x, dvm_impl_N_y_zero1_T), dvm_impl_N_y_zero1_lo_T);
    const T second =
        dvm_impl_minus_T(dvm_sub_rn_T(x, dvm_impl_N_y_zero2_T), dvm_impl_N_y_zero2_lo_T);
    const T third =
        dvm_impl_minus_T(dvm_sub_rn_T(x, dvm_impl_N_y_zero3_T), dvm_impl_N_y_zero3_lo_T);
    y = dvm_mul_rn_T(first * second * third, dvm_impl_tuned_N_y_fit_T(dvm_sub_rn_T(x, 5)));
  } else {
    y = dvm_impl_tuned_N_far_T(x, 1);
  }
  return DVM_RARELY(!(x > (T)0x1p-120f && dvm_impl_is_modest_angle_T(x))) ? dvm_impl_distant_F_T(x)
                                                                          : y;
}

/* The recurrence, upward. The loops here count up, since LLVM unrolls one that counts down into a
 * form that ptxas 13.0 makes endless. */
T FN_climb(dvm_i32 n, T a, T before, T at) {
  const T step = 2 * dvm_impl_tuned_rcp_T(a);
  T k = 1;
  for (dvm_i32 order = 1; order < n; order++) {
    const T next = dvm_impl_mad_T(k * step, at, -before);
    before = at;
    at = next;
    k += 1;
  }
  return n ? at : before;
}

/* Miller's recurrence, downward, on J / (a / 2)^k. The sum of the even orders gives the scale. */
T FN_descend(dvm_i32 n, T a) {
  const T halved = a * (T)0.5f, z = halved * halved;
  const dvm_i32 pairs =
      (dvm_i32)dvm_impl_mad_T(a, DVM_PER_TYPE(T, 0.375f, 0.75), DVM_PER_TYPE(T, 5, 8));
  T k = (T)(n + 2 * pairs), above = 0, at = (T)0x1p-100f, wanted = 0, sum = 0, other_sum = 0;
  for (dvm_i32 step = 0; step < n + 2 * pairs; step++) {
    wanted = step == 2 * pairs ? at : wanted;
    const T next_sum = dvm_impl_mad_T(other_sum, z, at), below = dvm_impl_mad_T(k, at, -z * above);
    other_sum = sum;
    sum = next_sum;
    above = at;
    at = below;
    k -= 1;
  }
  T y = dvm_impl_close_quotient_T(wanted, dvm_impl_mad_T(other_sum, 2 * z, at));
  for (dvm_i32 order = 0; order < n; order++) {
    y = dvm_mul_rn_T(y, halved);
  }
  return y;
}

/* The recurrence over the orders, in the direction in which it is stable. */
T FN_jn(dvm_i32 n, T x) {
  const T a = dvm_impl_fabs_T(x);
  if (DVM_RARELY((dvm_u32)n > DVM_PER_TYPE(T, 16, 64) || !dvm_impl_is_modest_angle_T(x))) {
    return dvm_impl_distant_jn_T(n, x);
  }
  const T y = a > (T)n || n < 2 ? dvm_impl_tuned_climb_T(n, a, dvm_j0_T(a), dvm_j1_T(a))
                                : dvm_impl_tuned_descend_T(n, a);
  return dvm_impl_flip_T(y, dvm_impl_top_T(x) & (dvm_u32)n << 31);
}

/* The recurrence over the orders. */
T FN_yn(dvm_i32 n, T x) {
  if (DVM_RARELY((dvm_u32)n > DVM_PER_TYPE(T, 16, 64))) {
    return dvm_impl_distant_yn_T(n, x);
  }
  const T y = dvm_impl_tuned_climb_T(n, x, dvm_y0_T(x), dvm_y1_T(x));
  /* An overflow on the way makes a NaN. */
  return DVM_RARELY(!dvm_impl_is_positive_normal_T(dvm_impl_fabs_T(y)))
      ? dvm_impl_distant_yn_T(n, x)
      : y;
}

/* A polynomial in x^2 up to 8, and beyond it e^|x| / sqrt|x| times a polynomial in 1 / |x|. */
T FN_modified(T x) {
  T y;
  if (dvm_impl_below_T(x, 8)) {
    const T z = x * x, leading = F_order ? x * (T)0.5f : 1;
    y = dvm_impl_mad_T(leading * z, dvm_impl_tuned_N_i_fit_T(z), leading);
  } else {
    /* Here the result has overflowed. The exponential would do so seven octaves too early. */
    const T a = dvm_impl_at_most_T(dvm_impl_fabs_T(x), 720), scale = dvm_impl_tuned_rsqrt_T(a);
    const T rest = dvm_impl_tuned_N_i_far_fit_T(dvm_impl_mad_T(scale, scale, (T)-0x1p-4f));
    y = dvm_mul_rn_T(scale * rest, dvm_impl_exp_times_T(a, -7));
  }
  return F_order ? dvm_impl_with_sign_T(y, x) : y;
}
