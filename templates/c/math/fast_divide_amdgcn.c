/* A product with the hardware's reciprocal. */
dvm_f32 FN(dvm_f32 x, dvm_f32 y) {
  return x * __builtin_amdgcn_rcpf(y);
}
