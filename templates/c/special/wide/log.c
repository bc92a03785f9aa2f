/* The logarithm of the high word, scaled up if it may be subnormal, plus about lo / hi. */
dvm_impl_wide_T FN(dvm_impl_wide_T a) {
  const int tiny = a.hi < (T)0x1p-64f;
  const dvm_impl_wide_T head =
      dvm_impl_log_wide_T(dvm_mul_rn_T(a.hi, tiny ? (T)0x1p64f : 1), tiny ? -64 : 0);
  return dvm_impl_widen_T(
      head.hi, dvm_fma_rn_T(dvm_add_rn_T(a.lo, a.lo), dvm_impl_root_slope_T(a.hi), head.lo));
}
