/* Two fused multiply-adds; AMD's own instruction does not say how it rounds. */
dvm_f32 FN(dvm_f16x2 a, dvm_f16x2 b, dvm_f32 sum, dvm_bool saturate) {
  sum = dvm_fma_rn_f32(dvm_f16_to_f32(a.x), dvm_f16_to_f32(b.x), sum);
  sum = dvm_fma_rn_f32(dvm_f16_to_f32(a.y), dvm_f16_to_f32(b.y), sum);
  return saturate ? dvm_min_f32(dvm_max_f32(sum, 0), 1) : sum;
}
