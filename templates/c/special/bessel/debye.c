/* With w^2 = a^2 - n^2, the modulus is near sqrt(2 / (pi w)) and the phase near
 * a - (2 n + 1) pi / 4 + n asin(n / a) - (a - w). All is in two words: the phase has 31 bits before
 * its point, and the recurrence magnifies what differs between the errors of two orders. */
dvm_impl_wide_T FN(dvm_u32 n, T a, dvm_i32 second) {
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
