/* A fused multiply-add, which nothing else is fused into. */
T FN(T a, T b) {
  return dvm_fma_rn_T(b, OP_factor, a);
}
