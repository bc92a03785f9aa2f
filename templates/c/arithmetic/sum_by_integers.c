/* A fused multiply-add in integer arithmetic. */
T FN(T a, T b, dvm_rounding mode) {
  return dvm_impl_fma_T(b, 1, a, mode);
}
