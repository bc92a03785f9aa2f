/* Blocks whose elements share a scale. */

/* Compares the bits. */
dvm_u32 FN_largest_magnitude(const DVM_GENERIC dvm_f32 *values, dvm_i32 count) {
  dvm_u32 largest = 0;
  for (int i = 0; i < count; i++) {
    const dvm_u32 magnitude = dvm_f32_as_u32(values[i]) & 0x7fffffff;
    largest = magnitude > largest ? magnitude : largest;
  }
  return largest;
}

/* The scale puts the largest value into the elements' top binade, and the rest saturate. */
SCALE FN_quantize_mx(const DVM_GENERIC dvm_f32 *values, DVM_GENERIC P *pairs) {
  const int top_binade = (T_largest_code >> T_fraction_bits) - T_bias;
  const int field = (int)(dvm_impl_largest_magnitude(values, 32) >> 23);
  const dvm_u32 code = (dvm_u32)(field > top_binade ? field - top_binade : 0);
  const dvm_f32 inverse = dvm_u32_as_f32((254 - code) << 23);
  for (int i = 0; i < 16; i++, values += 2) {
    const dvm_f32 low = field == 255 ? 0 : dvm_mul_rn_f32(values[0], inverse);
    const dvm_f32 high = field == 255 ? 0 : dvm_mul_rn_f32(values[1], inverse);
    pairs[i].bits = dvm_impl_pair_to_T(low, high, DVM_ROUNDING_RN, 1).bits;
  }
  return dvm_impl_from_code_SCALE(0, field == 255 ? SCALE_nan_code : code);
}

/* One product for each value. */
void FN_dequantize_mx(SCALE scale, const DVM_GENERIC P *pairs, DVM_GENERIC dvm_f32 *values) {
  const dvm_f32 factor = dvm_SCALE_to_f32(scale);
  for (int i = 0; i < 16; i++, values += 2) {
    const P codes = {pairs[i].bits};
    const dvm_float2 pair = dvm_P_to_float2(codes);
    values[0] = dvm_mul_rn_f32(pair.x, factor);
    values[1] = dvm_mul_rn_f32(pair.y, factor);
  }
}

/* Divides by the scale as it was rounded, since that is what a reader multiplies by. */
SCALE FN_quantize_16(
    const DVM_GENERIC dvm_f32 *values, dvm_f32 tensor_scale, DVM_GENERIC P *pairs) {
  const dvm_u32 largest = dvm_impl_largest_magnitude(values, 16);
  const dvm_f32 peak = dvm_u32_as_f32(largest < 0x7f800000 ? largest : 0x7fffffff);
  const dvm_f32 needed = dvm_div_rn_f32(peak, dvm_T_to_f32(dvm_largest_T()));
  const SCALE scale =
      dvm_convert_f32_to_SCALE(dvm_div_rn_f32(needed, tensor_scale), DVM_ROUNDING_RN, 1);
  const dvm_f32 factor = dvm_mul_rn_f32(dvm_SCALE_to_f32(scale), tensor_scale);
  const int can_divide = (dvm_f32_as_u32(factor) & 0x7fffffff) - 1 < 0x7f800000;
  for (int i = 0; i < 8; i++, values += 2) {
    const dvm_f32 low = can_divide ? dvm_div_rn_f32(values[0], factor) : 0;
    const dvm_f32 high = can_divide ? dvm_div_rn_f32(values[1], factor) : 0;
    pairs[i].bits = dvm_impl_pair_to_T(low, high, DVM_ROUNDING_RN, 1).bits;
  }
  return scale;
}

/* One product for each value. */
void FN_dequantize_16(
    SCALE scale, dvm_f32 tensor_scale, const DVM_GENERIC P *pairs, DVM_GENERIC dvm_f32 *values) {
  const dvm_f32 factor = dvm_mul_rn_f32(dvm_SCALE_to_f32(scale), tensor_scale);
  for (int i = 0; i < 8; i++, values += 2) {
    const P codes = {pairs[i].bits};
    const dvm_float2 pair = dvm_P_to_float2(codes);
    values[0] = dvm_mul_rn_f32(pair.x, factor);
    values[1] = dvm_mul_rn_f32(pair.y, factor);
  }
}
