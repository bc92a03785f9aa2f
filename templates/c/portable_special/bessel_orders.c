/* Bessel functions of any order, by the recurrence over the orders. */

/* 2 k / a times the order k, less the order before it. */
dvm_impl_wide_T FN_next(
    dvm_u32 k, dvm_impl_wide_T step, dvm_impl_wide_T before, dvm_impl_wide_T at) {
  return dvm_impl_wide_sub_T(dvm_impl_wide_mul_T(dvm_impl_wide_times_T(step, (T)k), at), before);
}

/* With w^2 = a^2 - n^2, the modulus is near sqrt(2 / (pi w)) and the phase near
 * a - (2 n + 1) pi / 4 + n asin(n / a) - (a - w). All is in two words: the phase has 31 bits before
 * its point, and the recurrence magnifies what differs between the errors of two orders. */
dvm_impl_wide_T FN_debye(dvm_u32 n, T a, dvm_i32 second) {
  const dvm_impl_wide_T square = dvm_impl_product_T(n, n), argument = {a, 0};
  const dvm_impl_wide_T w =
      dvm_impl_wide_sqrt_T(dvm_impl_wide_sub_T(dvm_impl_product_T(a, a), square));
  const dvm_impl_wide_T gap = dvm_impl_wide_div_T(square, dvm_impl_wide_plus_T(w, a));

  /* Euler's series for asin(n / a) / (n / a), which gains at least a bit with each term. */
  const dvm_impl_wide_T versine = dvm_impl_wide_div_T(gap, argument);
  dvm_impl_wide_T sum = {1, 0};
  for (int k = 96; k > 0; --k) {
    const dvm_impl_wide_T ratio =
        dvm_impl_wide_mul_T(versine, dvm_impl_quotient_T(k, 0, 2 * k + 1, 0));
    sum = dvm_impl_wide_plus_T(dvm_impl_wide_mul_T(sum, ratio), 1);
  }
  dvm_impl_wide_T phase =
      dvm_impl_wide_sub_T(dvm_impl_wide_mul_T(dvm_impl_wide_div_T(square, argument), sum), gap);

  const T t = dvm_impl_reciprocal_T(w.hi), z = dvm_mul_rn_T(t, t), s = dvm_mul_rn_T(square.hi, z);
  const T shift = dvm_fma_rn_T(z, dvm_impl_debye3_fit_T(s), -dvm_impl_debye1_fit_T(s));
  const T growth =
      dvm_mul_rn_T(z, dvm_fma_rn_T(z, dvm_impl_debye4_fit_T(s), -dvm_impl_debye2_fit_T(s)));

  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(a);
  const dvm_impl_wide_T octant = {dvm_impl_quarter_pi_T, dvm_impl_quarter_pi_lo_T};
  const T octants = 2 * (dvm_i32)(((dvm_u32)r.n - n - (dvm_u32)second) & 3) - 1;
  const T turns = dvm_rint_T(dvm_mul_rn_T(
      dvm_fma_rn_T(octants, octant.hi, phase.hi), dvm_mul_rn_T(dvm_impl_two_over_pi_T, 0.25)));
  phase =
      dvm_impl_wide_add_T(phase, dvm_impl_wide_times_T(octant, dvm_fma_rn_T(turns, -8, octants)));
  phase = dvm_impl_wide_add_T(phase, dvm_impl_widen_T(r.hi, r.lo));
  phase = dvm_impl_wide_plus_T(phase, dvm_mul_rn_T(t, shift));

  /* Taylor's series for the cosine, good to 2^-79 within 5/4 pi. */
  const dvm_impl_wide_T phase_square = dvm_impl_wide_mul_T(phase, phase);
  dvm_impl_wide_T cosine = {1, 0};
  for (int k = 40; k > 0; k -= 2) {
    const dvm_impl_wide_T ratio =
        dvm_impl_wide_div_T(phase_square, dvm_impl_widen_T(k * (1 - k), 0));
    cosine = dvm_impl_wide_plus_T(dvm_impl_wide_mul_T(cosine, ratio), 1);
  }
  const T excess = dvm_fma_rn_T(dvm_mul_rn_T(growth, 0.5), growth, growth);
  return dvm_impl_wide_mul_T(dvm_impl_envelope_T(w, excess), cosine);
}

/* Starts the recurrence at the orders 0 and 1. */
T FN_from_zero(dvm_i32 n, T a, dvm_i32 second) {
  /* Below this every order from 2 on has underflowed or overflowed. */
  a = n > 1 ? dvm_max_T(a, DVM_PER_TYPE(T, 0x1p-80f, 0x1p-600)) : a;
  const int decays = !second && n > 1 && (T)n > a;
  const dvm_impl_wide_T zero = dvm_impl_order0_wide_T(a, second || decays);
  const dvm_impl_wide_T one = dvm_impl_order1_wide_T(a, second || decays);
  if (n <= 1) {
    return n ? dvm_add_rn_T(one.hi, one.lo) : dvm_add_rn_T(zero.hi, zero.lo);
  }
  return dvm_impl_bessel_climb_T(0, n, a, zero, one, decays);
}

/* Starts the recurrence at n, or else at the last order for which Debye's series holds. */
dvm_f64 FN_from_debye(dvm_i32 n, dvm_f64 a, dvm_i32 second) {
  /* There the series is in powers of 2^-12, of which four are taken. */
  const dvm_f64 last = dvm_fma_rn_f64(dvm_portable_cbrt_f64(a), -128, a);
  const dvm_i32 start = last < n ? (dvm_i32)last : n, decays = !second && n > a;
  return dvm_impl_bessel_climb_f64(start, n, a, dvm_impl_debye((dvm_u32)start, a, second || decays),
      dvm_impl_debye((dvm_u32)start + 1, a, second || decays), decays);
}

/* The recurrence is stable upward but for a J that decays. That comes from Y instead, whose
 * Wronskian with J makes J(n) / Y(n) the sum of -2 / (pi a Y(k) Y(k + 1)) from k = n on. */
T FN_climb(
    dvm_i32 start, dvm_i32 n, T a, dvm_impl_wide_T at, dvm_impl_wide_T above, dvm_i32 decays) {
  /* The limit keeps 1 / a normal, and is too far out to show. */
  const dvm_impl_wide_T step = dvm_impl_quotient_T(2, 0, dvm_impl_at_most_T(a, (T)0x1p120f), 0);
  dvm_u32 k = (dvm_u32)start;
  dvm_i32 octaves = 0;
  /* Y grows without end, so with this many octaves the result has overflowed or underflowed. */
  while (k < (dvm_u32)n && octaves < DVM_PER_TYPE(T, 200, 1200)) {
    if (dvm_impl_fabs_T(above.hi) > (T)0x1p16f) {
      const dvm_i32 more = dvm_impl_octave_T(above.hi);
      at = dvm_impl_wide_times_T(at, dvm_impl_power_of_two_T(-more));
      above = dvm_impl_wide_times_T(above, dvm_impl_power_of_two_T(-more));
      octaves += more;
    }
    const dvm_impl_wide_T next = dvm_impl_bessel_next_T(++k, step, at, above);
    at = above;
    above = next;
  }
  if (!decays) {
    return dvm_scalbn_T_i32(dvm_add_rn_T(at.hi, at.lo), octaves);
  }

  const dvm_impl_wide_T y = at;
  /* The terms fall as the square of Y's growth. */
  const T enough = dvm_mul_rn_T(dvm_impl_fabs_T(y.hi), DVM_PER_TYPE(T, 0x1p18f, 0x1p36));
  dvm_impl_wide_T sum = {0, 0};
  while (dvm_impl_fabs_T(at.hi) < enough) {
    sum = dvm_impl_wide_sub_T(sum, dvm_impl_wide_div_T(y, dvm_impl_wide_mul_T(at, above)));
    const dvm_impl_wide_T next = dvm_impl_bessel_next_T(++k, step, at, above);
    at = above;
    above = next;
  }
  const dvm_impl_wide_T j = dvm_impl_wide_div_T(
      dvm_impl_wide_mul_T(sum, step), dvm_impl_widen_T(dvm_impl_pi_T, dvm_impl_pi_lo_T));
  return dvm_scalbn_T_i32(dvm_add_rn_T(j.hi, j.lo), -octaves);
}

/* The recurrence over the orders, in two words. It takes at most about 6,000 steps, or
 * 210 n^(1/3) for an order close to a large |x|.
 * Measured error: 1.6 ulp where |x| <= n, and beyond that 4 ulp or 0.18 epsilon absolute. */
T FN_any_order(dvm_i32 n, T x) {
  const T a = dvm_impl_fabs_T(x);
  const dvm_u32 sign = n & 1 && !K_second ? dvm_impl_top_T(x) : 0;
  if (n < 0) {
    return dvm_impl_nan_T();
  }
  if (!(a < dvm_impl_signed_T(0, dvm_impl_infinity_T())) || (K_second && x <= 0)) {
    return dvm_impl_flip_T(dvm_impl_bessel_edge_T(x, K_second), sign);
  }
  /* Here n^2 / a is too small to show in the phase, so the orders repeat. */
  n = a > (T)0x1p120f ? n & 3 : n;
  /* From here on Debye's series is good enough from order 2048, and saves steps. */
  if (DVM_RARELY(n > 4096 && a > 4096)) {
    return dvm_impl_flip_T((T)dvm_impl_bessel_from_debye(n, (dvm_f64)a, K_second), sign);
  }
  return dvm_impl_flip_T(dvm_impl_bessel_from_zero_T(n, a, K_second), sign);
}
