/* Takes off the nearest multiple of 1/2, which is exact, and multiplies by pi in two words. */
dvm_impl_reduced_T FN(T x) {
  T a = dvm_impl_fabs_T(x);
  /* Below, the low word would be subnormal. Above, the rounder does not reach. */
  if (DVM_RARELY(!dvm_impl_within_T(
          a, DVM_PER_TYPE(T, 0x1p-100f, 0x1p-960), DVM_PER_TYPE(T, 0x1p20f, 0x1p49)))) {
    if (a < 1) {
      const T scaled = dvm_mul_rn_T(a, (T)0x1p64f);
      const T angle = dvm_fma_rn_T(scaled, dvm_impl_pi_T, dvm_mul_rn_T(scaled, dvm_impl_pi_lo_T));
      const dvm_impl_reduced_T tiny = {dvm_mul_rn_T(angle, (T)0x1p-64f), 0, 0};
      return tiny;
    }
    /* Whole turns go first. An infinity becomes a NaN. */
    a = dvm_fma_rn_T(dvm_rint_T(dvm_mul_rn_T(a, (T)0.5f)), -2, a);
  }
  const T rounded = dvm_fma_rn_T(a, 2, dvm_impl_rounder_T);
  const T f = dvm_fma_rn_T(dvm_sub_rn_T(rounded, dvm_impl_rounder_T), (T)-0.5f, a);
  const T hi = dvm_fma_rn_T(f, dvm_impl_pi_T, dvm_mul_rn_T(f, dvm_impl_pi_lo_T));
  const T lo = dvm_fma_rn_T(f, dvm_impl_pi_lo_T, dvm_fma_rn_T(f, dvm_impl_pi_T, -hi));
  const dvm_impl_reduced_T result = {hi, lo, (dvm_i32)DVM_BIT_CAST(T_bits, rounded)};
  return result;
}
