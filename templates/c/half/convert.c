/* Between small floats and wider ones. */

/* Integer arithmetic on the fields. With no branch, a loop vectorizes. */
dvm_f32 FN_to_float(T x) {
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

/* A shift. */
dvm_f32 FN_widen_upper_half(T x) {
  return dvm_u32_as_f32((dvm_u32)x.bits << 16);
}

/* Integer arithmetic on the fields, with one rounding. */
T FN_narrow(W x, dvm_rounding mode) {
  const int rebias = (1 << (W_exponent_bits - 1)) - (1 << (T_exponent_bits - 1));
  const U infinity = (((U)1 << T_exponent_bits) - 1) << T_fraction_bits;
  const U bits = DVM_BIT_CAST(U, x);
  const U magnitude = bits << 1 >> 1;
  const int field = (int)(magnitude >> W_fraction_bits);
  /* Without this part, what is left is the significand with its leading bit. */
  const int above_subnormal = field > 0 ? field - 1 : 0;
  const U significand = magnitude - ((U)above_subnormal << W_fraction_bits);
  const int exponent = above_subnormal - rebias;
  int shift = W_fraction_bits - T_fraction_bits + (exponent < 0 ? -exponent : 0);
  if (shift > W_fraction_bits + 2) {
    shift = W_fraction_bits + 2;
  }
  /* The leading bit, and a carry out of the rounding, add themselves to the exponent. */
  const int outward = DVM_IS(mode, bits >> (W_width - 1) ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const U directed = (significand + ((U)outward << shift) - (U)outward) >> shift;
  U rounded = DVM_IS(mode, DVM_ROUNDING_RN) ? dvm_impl_shift_rn_U(significand, shift) : directed;
  rounded += (U)(exponent > 0 ? exponent : 0) << T_fraction_bits;
  const int stays_finite =
      !DVM_IS(mode, DVM_ROUNDING_RN) && !outward && field < (1 << W_exponent_bits) - 1;
  const U largest = infinity - (U)stays_finite;
  rounded = (rounded < largest ? rounded : largest) | bits >> (W_width - 1) << (T_width - 1);
  const T_bits result = (T_bits)(dvm_impl_is_nan_W(x) ? ((U)1 << (T_width - 1)) - 1 : rounded);
  return DVM_BIT_CAST(T, result);
}

/* A fixed shift where the result is normal. Without AVX2, a loop of the general case is slow. */
T FN_narrow_if_normal(W x) {
  const U rebias = (1 << (W_exponent_bits - 1)) - (1 << (T_exponent_bits - 1));
  const U bits = DVM_BIT_CAST(U, x);
  const U unit = (U)1 << W_fraction_bits;
  const U rebiased = (bits << 1 >> 1) - rebias * unit;
  if (__builtin_expect(rebiased - unit >= (((U)1 << T_exponent_bits) - 2) * unit, 0)) {
    return dvm_impl_narrow_W_to_T(x, DVM_ROUNDING_RN);
  }
  const U rounded = dvm_impl_shift_rn_U(rebiased, W_fraction_bits - T_fraction_bits);
  return dvm_impl_signed_T((dvm_i32)(bits >> (W_width - 1)), rounded);
}

/* Adds to the lower half of the bits, and drops it. */
T FN_upper_half(dvm_f32 x, dvm_rounding mode) {
  const dvm_u32 bits = dvm_f32_as_u32(x);
  const int outward = DVM_IS(mode, bits >> 31 ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const dvm_u32 directed = (bits + (outward ? 0xffff : 0)) >> 16;
  const dvm_u32 rounded =
      DVM_IS(mode, DVM_ROUNDING_RN) ? dvm_impl_shift_rn_u32(bits, 16) : directed;
  return dvm_u16_as_T((dvm_u16)(dvm_impl_is_nan_f32(x) ? 0x7fff : rounded));
}

/* Through the odd one of the two floats around x, from which a second rounding is right. */
T FN_through_odd(FROM x) {
  dvm_f32 below;
  dvm_f32 above;
  DVM_PURE
  __asm__("cvt.rm.f32.{FROM.ptx} %0, %1;" : "=f"(below) : "{FROM.ptx_register}"(x));
  DVM_PURE
  __asm__("cvt.rp.f32.{FROM.ptx} %0, %1;" : "=f"(above) : "{FROM.ptx_register}"(x));
  return dvm_f32_to_T(dvm_f32_as_u32(below) & 1 ? below : above);
}

/* v_cvt_f16_f32. */
T FN_hidden_cast_amdgcn(W x) {
  /* The backend would make one instruction of a product and the cast, which loses a -0. */
  if (!__builtin_constant_p(x)) {
    DVM_PURE
    __asm__("" : "+v"(x));
  }
  return dvm_impl_bare_W_to_T(x);
}
