/* A fused multiply-add, which nothing else is fused into. */
T FN(T a, T b) {
  return dvm_fma_rn_T(a, b, dvm_impl_signed_T(1, 0));
}
