/* A fused multiply-add, which nothing else is fused into. */
T FN(T a, T b) {
  return dvm_fma_T(a, b, dvm_neg_T(dvm_impl_constant_T(0)));
}
