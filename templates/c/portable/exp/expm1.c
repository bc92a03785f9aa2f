/* (2^n - 1) + 2^n (e^r - 1), with x = n log(2) + r, summed in two words.
 * Worst error found: 0.71 ulp in float, 0.71 in double. */
T FN(T x) {
  /* Further out 2^n may not be a float, and the 1 or the e^x is far below the last place. */
  if (DVM_RARELY(!dvm_impl_below_T(x, DVM_PER_TYPE(T, 80, 700)))) {
    return x < 0 ? -1 : dvm_impl_exp_far_T(x, 0);
  }
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const dvm_impl_wide_T excess = dvm_impl_expm1_reduced_T(
      dvm_fma_rn_T(n, -dvm_impl_ln2_T, x), dvm_mul_rn_T(n, -dvm_impl_ln2_lo_T));
  const T power = dvm_impl_power_of_two_T((dvm_i32)DVM_BIT_CAST(T_bits, rounded));
  const dvm_impl_wide_T base = dvm_impl_quick_sum_T(power, -1);
  const dvm_impl_wide_T head = dvm_impl_quick_fma_T(power, excess.hi, base.hi);
  const T tail = dvm_fma_rn_T(power, excess.lo, dvm_add_rn_T(head.lo, base.lo));
  return dvm_impl_with_sign_T(dvm_add_rn_T(head.hi, tail), x);
}
