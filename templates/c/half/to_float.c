/* Integer arithmetic on the fields. */
dvm_f32 FN(T x) {
  const dvm_u32 rebias = 128 - (1U << (T_exponent_bits - 1));
  const dvm_u32 sign = (dvm_u32)x.bits >> (T_width - 1) << 31;
  const dvm_u32 magnitude = x.bits & ((1U << (T_width - 1)) - 1);
  const dvm_u32 exponent = magnitude >> T_fraction_bits;
  dvm_u32 bits = (magnitude << (23 - T_fraction_bits)) + (rebias << 23);
  if (exponent == (1U << T_exponent_bits) - 1) {
    bits |= 0x7f800000;
  } else if (exponent == 0 && rebias != 0) {
    /* A subnormal counts units of the last place, and is normal as a float. */
    const dvm_u32 unit = (rebias + 1 - T_fraction_bits) << 23;
    const dvm_f32 value = (dvm_f32)(dvm_i32)magnitude * DVM_BIT_CAST(dvm_f32, unit);
    bits = DVM_BIT_CAST(dvm_u32, value);
  }
  bits |= sign;
  return DVM_BIT_CAST(dvm_f32, bits);
}
