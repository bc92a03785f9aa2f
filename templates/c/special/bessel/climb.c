/* The recurrence is stable upward but for a J that decays. That comes from Y instead, whose
 * Wronskian with J makes J(n) / Y(n) the sum of -2 / (pi a Y(k) Y(k + 1)) from k = n on. */
T FN(dvm_i32 start, dvm_i32 n, T a, dvm_impl_wide_T at, dvm_impl_wide_T above, dvm_i32 decays) {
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
