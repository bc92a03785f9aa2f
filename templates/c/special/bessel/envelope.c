/* A root and a quotient in two words. */
dvm_impl_wide_T FN(dvm_impl_wide_T w, T excess) {
  const T unit = dvm_impl_envelope_unit_T;
  const dvm_impl_wide_T top =
      dvm_impl_quick_sum_T(unit, dvm_fma_rn_T(unit, excess, dvm_impl_envelope_unit_lo_T));
  return dvm_impl_wide_div_T(top, dvm_impl_wide_sqrt_T(w));
}
