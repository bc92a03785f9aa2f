/* Takes off the nearest multiple of 1/2, which is exact, and multiplies by pi in two words. */
dvm_impl_reduced_T FN(T x) {
  T a = dvm_impl_fabs_T(x);
  /* Too large for the rounder, so whole turns go first. An infinity becomes a NaN. */
  if (DVM_RARELY(!dvm_impl_below_T(a, DVM_PER_TYPE(T, 0x1p20f, 0x1p49)))) {
    a = dvm_fma_rn_T(dvm_rint_T(dvm_mul_rn_T(a, (T)0.5f)), -2, a);
  }
  const T rounded = dvm_fma_rn_T(a, 2, dvm_impl_rounder_T);
  const T f = dvm_fma_rn_T(dvm_sub_rn_T(rounded, dvm_impl_rounder_T), (T)-0.5f, a);
  const T hi = dvm_fma_rn_T(f, dvm_impl_pi_T, dvm_mul_rn_T(f, dvm_impl_pi_lo_T));
  const T lo = dvm_fma_rn_T(f, dvm_impl_pi_lo_T, dvm_fma_rn_T(f, dvm_impl_pi_T, -hi));
  const dvm_impl_reduced_T result = {hi, lo, (dvm_i32)DVM_BIT_CAST(T_bits, rounded)};
  return result;
}
