/* Integer arithmetic on the fields. With no branch, a loop vectorizes. */
dvm_f32 FN(T x) {
  const dvm_u32 rebias = 128 - (1U << (T_exponent_bits - 1));
  const dvm_u32 sign = (dvm_u32)x.bits >> (T_width - 1) << 31;
  const dvm_u32 magnitude = x.bits & ((1U << (T_width - 1)) - 1);
  const dvm_u32 exponent = magnitude >> T_fraction_bits;
  const dvm_u32 special = exponent == (1U << T_exponent_bits) - 1 ? 0x7f800000 : 0;
  const dvm_u32 normal = ((magnitude << (23 - T_fraction_bits)) + (rebias << 23)) | special;
  /* A subnormal counts units of the last place, and is normal as a float. */
  const dvm_f32 unit = dvm_u32_as_f32((rebias + 1 - T_fraction_bits) << 23);
  const dvm_u32 subnormal = dvm_f32_as_u32((dvm_f32)(dvm_i32)magnitude * unit);
  const dvm_u32 is_subnormal = 0 - (dvm_u32)(exponent == 0 && rebias != 0);
  return dvm_u32_as_f32(sign | (subnormal & is_subnormal) | (normal & ~is_subnormal));
}
