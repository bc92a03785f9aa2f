/* A fused multiply-add, which nothing else is fused into. */
T FN(T a, T b) {
  return dvm_fma_T(a, b, dvm_impl_constant_T(dvm_u32_as_f32(0x80000000)));
}
