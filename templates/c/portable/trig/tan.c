/* Takes off a multiple of pi / 2, leaving r. With a polynomial k for r cot(r), in two words, the
 * result is r / k or -k / r. */
T FN(T x) {
  const dvm_impl_reduced_T r = dvm_impl_trig_reduce_T(x);
  /* The derivative of k is between -0.67 r and -0.73 r. */
  const T shift = dvm_mul_rn_T(r.lo, (T)-0x1.7p-1f);
  const T tail = dvm_fma_rn_T(r.hi, dvm_impl_cot_fit_T(dvm_mul_rn_T(r.hi, r.hi)), shift);
  const T slope = dvm_fma_rn_T(r.hi, -dvm_impl_third_T, tail);
  const dvm_impl_wide_T k = dvm_impl_quick_fma_T(r.hi, slope, 1);
  const dvm_i32 odd = r.n & 1;
  const dvm_impl_wide_T ratio =
      dvm_impl_quotient_T(dvm_impl_choose_T(odd, k.hi, r.hi), dvm_impl_choose_T(odd, k.lo, r.lo),
          dvm_impl_choose_T(odd, r.hi, k.hi), dvm_impl_choose_T(odd, r.lo, k.lo));
  return dvm_impl_flip_T(dvm_add_rn_T(ratio.hi, ratio.lo), dvm_impl_top_T(x) ^ (dvm_u32)r.n << 31);
}
