/* An estimate and a second-order step, which rounds correctly from within one place. */
dvm_f32 FN(dvm_f32 x) {
  const dvm_u32 bits = DVM_BIT_CAST(dvm_u32, x);
  /* Scaling keeps the square of the estimate, and its error, normal. */
  const dvm_f32 scale = (dvm_i32)bits < 0x3f800000 ? 4294967296.0F : 1 / 4294967296.0F;
  const dvm_f32 square = dvm_mul_rn_f32(dvm_mul_rn_f32(x, scale), scale);
  const dvm_f32 rough = dvm_impl_rough_rsqrt_f32(square);
  dvm_f32 y = rough;
  for (int step = 0; step < STEPS; step++) {
    const dvm_f32 high = dvm_mul_rn_f32(y, y);
    const dvm_f32 low = dvm_fma_rn_f32(y, y, -high);
    const dvm_f32 error = dvm_fma_rn_f32(-square, low, dvm_fma_rn_f32(-square, high, 1));
    y = dvm_fma_rn_f32(dvm_mul_rn_f32(y, error), dvm_fma_rn_f32(error, 0.375F, 0.5F), y);
  }
  return dvm_mul_rn_f32(bits - 1 < 0x7f7fffff ? y : rough, scale);
}
