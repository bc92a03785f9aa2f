/* A polynomial around 2, Stirling's formula and reflection, in two words.
 * Measured error: 1.5 ulp, or 0.81 epsilon absolute beside the zeros below -2. */
T FN(T x) {
  if (DVM_RARELY(x <= 0 && x == dvm_rint_T(x))) {
    return dvm_impl_signed_T(0, dvm_impl_infinity_T());
  }
  /* Here the leading term is enough, and it overflows without making a NaN. */
  if (DVM_RARELY(!(x < (T)0x1p64f))) {
    return dvm_mul_rn_T(x, dvm_sub_rn_T(dvm_portable_log_T(x), 1));
  }
  return dvm_impl_lgamma_wide_T(x).hi;
}
