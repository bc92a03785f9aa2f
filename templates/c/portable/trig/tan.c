/* Takes off a multiple of pi / 2, leaving r. With a polynomial k for r cot(r), in two words, the
 * result is r / k or -k / r.
 * Worst error found: 0.84 ulp in float, 0.81 in double. */
T FN(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  /* The derivative of k is between -0.67 r and -0.73 r. */
  const T shift = dvm_mul_rn_T(r.lo, (T)-0x1.7p-1f);
  const T tail = dvm_fma_rn_T(r.hi, dvm_impl_cot_fit_T(dvm_mul_rn_T(r.hi, r.hi)), shift);
  const T slope = dvm_fma_rn_T(r.hi, -dvm_impl_third_T, tail);
  const dvm_impl_wide_T k = dvm_impl_quick_fma_T(r.hi, slope, 1);

  const dvm_i32 odd = r.n & 1;
  const T above = dvm_impl_choose_T(odd, k.hi, r.hi), above_lo = dvm_impl_choose_T(odd, k.lo, r.lo);
  const T below = dvm_impl_choose_T(odd, r.hi, k.hi), below_lo = dvm_impl_choose_T(odd, r.lo, k.lo);
  /* Beside a pole r.lo is too large to leave out of the reciprocal. */
  const T reciprocal = dvm_impl_reciprocal_T(dvm_add_rn_T(below, below_lo));
  const T ratio = dvm_mul_rn_T(above, reciprocal);
  const T rest =
      dvm_add_rn_T(dvm_fma_rn_T(-ratio, below, above), dvm_fma_rn_T(-ratio, below_lo, above_lo));
  return dvm_impl_flip_T(
      dvm_fma_rn_T(rest, reciprocal, ratio), dvm_impl_top_T(x) ^ (dvm_u32)r.n << 31);
}
