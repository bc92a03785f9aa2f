/* One fused multiply-add, of which only the sign is used. */
T FN(T nearest, T a, T b, T c, dvm_rounding mode) {
  const int outward = mode == (dvm_impl_sign_T(nearest) ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const T residual = dvm_fma_rn_T(outward ? -a : a, b, outward ? -c : c);
  /* An exact zero is +0, and a negative residual that underflows is -0. */
  const int wrong = dvm_impl_sign_T(residual) & !dvm_impl_is_nan_T(residual);
  return dvm_impl_step_T(nearest, outward ? wrong : -wrong);
}
