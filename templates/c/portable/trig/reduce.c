/* Subtracts pi / 2 in three parts, of which the first leaves an exact difference. */
dvm_impl_reduced_T FN(T x) {
  const T a = dvm_impl_fabs_T(x);
  const T rounded = dvm_fma_rn_T(a, dvm_impl_two_over_pi_T, dvm_impl_rounder_T);
  const T n = dvm_sub_rn_T(rounded, dvm_impl_rounder_T);
  const T exact = dvm_fma_rn_T(n, -dvm_impl_half_pi_T, a);
  /* With the product rounded first, exact - hi is exact too, however much cancels. */
  const T hi = dvm_sub_rn_T(exact, dvm_mul_rn_T(n, dvm_impl_half_pi_lo_T));
  const T lo = dvm_fma_rn_T(n, -dvm_impl_half_pi_lo_T, dvm_sub_rn_T(exact, hi));
  const dvm_impl_reduced_T result = {
      hi, dvm_fma_rn_T(n, -dvm_impl_half_pi_lowest_T, lo), (dvm_i32)DVM_BIT_CAST(T_bits, rounded)};
  /* Beyond this the three parts do not suffice beside a multiple of pi / 2. */
  const T limit = DVM_PER_TYPE(T, 0x1p16f, 0x1p40);
  return DVM_RARELY(!dvm_impl_below_T(x, limit)) ? dvm_impl_trig_reduce_huge_T(x) : result;
}
