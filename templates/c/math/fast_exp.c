/* A product, then the hardware's exp2. */
dvm_f32 FN(dvm_f32 x) {
  return dvm_fast_exp2_f32(x * F_factor);
}
