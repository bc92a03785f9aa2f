/* x times a polynomial in log(1 - x^2), with a rare path for the tails. */
T FN(T scaled, T tail, T unit) {
  /* The polynomial ends where 1 - x^2 is e^-5. */
  if (DVM_RARELY(!(tail > (T)0x1.cp-9f))) {
    return dvm_impl_with_sign_T(dvm_mul_rn_T(dvm_impl_erfcinv_rare_T(tail), unit), scaled);
  }
  const T logarithm = dvm_portable_log_T(dvm_fma_rn_T(-tail, tail, dvm_add_rn_T(tail, tail)));
  return dvm_mul_rn_T(scaled, dvm_impl_erfinv_near_fit_T(dvm_sub_rn_T(-2, logarithm)));
}
