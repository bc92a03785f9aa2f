/* A fused multiply-add, which nothing else is fused into. */
T FN(T a, T b) {
  return dvm_fma_T(b, dvm_impl_constant_T(OP_factor), a);
}
