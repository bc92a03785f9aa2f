/* 2^n e^r, with x = n log(2) + r and a polynomial in r. */
dvm_impl_reduced_T FN(T x, T x_lo) {
  const T rounded = dvm_fma_rn_T(x, dvm_impl_log2_e_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const dvm_impl_wide_T excess = dvm_impl_expm1_reduced_T(
      dvm_fma_rn_T(n, -dvm_impl_ln2_T, x), dvm_fma_rn_T(n, -dvm_impl_ln2_lo_T, x_lo));
  const dvm_impl_wide_T head = dvm_impl_quick_sum_T(1, excess.hi);
  const dvm_impl_reduced_T result = {
      head.hi, dvm_add_rn_T(head.lo, excess.lo), (dvm_i16)DVM_BIT_CAST(T_bits, rounded)};
  return result;
}
