/* A fused multiply-add in integer arithmetic. */
T FN(T a, T b, dvm_rounding mode) {
  /* Adding a zero of the product's own sign changes nothing in any mode. */
  return dvm_impl_fma_T(a, b, dvm_impl_signed_T(dvm_impl_sign_T(a) ^ dvm_impl_sign_T(b), 0), mode);
}
