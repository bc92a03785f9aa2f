/* Beyond 2, J + iY has a modulus and a phase that are polynomials in 1 / a but for their leading
 * terms. The phase is reduced in two words, so the error shrinks with the modulus. */
dvm_impl_wide_T FN(T a, dvm_i32 second) {
  /* Below the first zero of J0, and as far as the series go without much cancelling. */
  if (a <= 2) {
    return dvm_impl_N_near_T(a, second);
  }
  /* The limit keeps t normal, and is too far out to show in the phase. */
  const T t = dvm_impl_reciprocal_T(dvm_impl_at_most_T(a, (T)0x1p120f));
  const T centred = dvm_sub_rn_T(t, (T)0.25f);
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(a);
  const T shift = dvm_mul_rn_T(t, dvm_impl_N_phase_fit_T(centred));
  /* Taking off pi / 4, or adding it in the quadrant before, leaves at most pi / 4. */
  const dvm_u32 before = dvm_impl_top_T(dvm_add_rn_T(r.hi, shift));
  const dvm_impl_wide_T octant = {dvm_impl_flip_T(dvm_impl_quarter_pi_T, before),
      dvm_impl_flip_T(dvm_impl_quarter_pi_lo_T, before)};
  const dvm_impl_wide_T phase =
      dvm_impl_wide_plus_T(dvm_impl_wide_sub_T(dvm_impl_widen_T(r.hi, r.lo), octant), shift);
  const dvm_i32 quadrant = (r.n & 3) + 5 - N_order - second - (dvm_i32)(before >> 31);
  const T excess = dvm_mul_rn_T(dvm_mul_rn_T(t, t), dvm_impl_N_modulus_fit_T(centred));
  return dvm_impl_wide_times_T(dvm_impl_envelope_T(dvm_impl_widen_T(a, 0), excess),
      dvm_impl_sin_reduced_T(phase.hi, phase.lo, quadrant));
}
