/* From a format to wider types. Every value of a format is a float. */

/* A shift. */
dvm_f32 FN_cut_float(T x) {
  return dvm_u32_as_f32(dvm_impl_code_of_T(x) << (23 - T_fraction_bits));
}

/* Moves the fields into place. With no branch, a loop vectorizes. */
dvm_f32 FN_short(T x) {
  const dvm_u32 magnitude = dvm_impl_code_of_T(x) & T_magnitude_mask;
  const dvm_u32 normal = (magnitude << (23 - T_fraction_bits)) + ((127 - T_bias) << 23);
  /* A subnormal is given a leading bit, which the subtraction takes away. */
  const dvm_f32 leading = dvm_u32_as_f32((128 - T_bias) << 23);
  const dvm_u32 subnormal = dvm_f32_as_u32(dvm_u32_as_f32(normal + (1 << 23)) - leading);
  const dvm_u32 is_subnormal = 0 - (dvm_u32)(magnitude >> T_fraction_bits == 0);
  const dvm_u32 finite = (subnormal & is_subnormal) | (normal & ~is_subnormal);
  const dvm_u32 bits =
      (dvm_impl_is_infinite_T(x) ? 0x7f800000 : finite) | (dvm_u32)dvm_impl_is_negative_T(x) << 31;
  return dvm_u32_as_f32(dvm_impl_code_is_nan_T(x) ? 0x7fffffff : bits);
}

/* Integer arithmetic on the fields. */
dvm_f32 FN_normalize(T x) {
  const dvm_u32 magnitude = dvm_impl_code_of_T(x) & T_magnitude_mask;
  const int field = (int)(magnitude >> T_fraction_bits);
  const int is_normal = field >= T_has_subnormals;
  const dvm_u32 fraction = magnitude & ((1U << T_fraction_bits) - 1);
  const dvm_u32 significand = (fraction << (23 - T_fraction_bits)) | (dvm_u32)is_normal << 23;
  const int zeros = is_normal ? 0 : dvm_clz_u32(significand | 1) - 8;
  /* One less than the float's field, since the leading bit adds itself to it. */
  const int below = field + !is_normal - zeros + 126 - T_bias;
  const dvm_u32 normalized = significand << zeros;
  const dvm_u32 finite = below < 0 ? normalized >> -below : normalized + ((dvm_u32)below << 23);
  const dvm_u32 bits = dvm_impl_is_infinite_T(x) ? 0x7f800000 : finite * (significand != 0);
  return dvm_u32_as_f32(
      dvm_impl_code_is_nan_T(x) ? 0x7fffffff : bits | (dvm_u32)dvm_impl_is_negative_T(x) << 31);
}

/* The conversion of a pair. */
S FN_first_of_pair(T x) {
  const P pair = {x.bits};
  return dvm_P_to_PAIR(pair).x;
}

/* The instruction for a pair. */
dvm_f32 FN_through_pair(T x) {
  const P pair = {x.bits};
  return dvm_S_to_f32(dvm_P_to_PAIR(pair).x);
}

/* Moves the fields into a half's, and multiplies away the difference in bias. */
S FN_scaled_halves(P x) {
  const dvm_u32 both = 0x10001;
  const dvm_u32 codes = (x.bits | (dvm_u32)x.bits << (16 - T_stride) >> 16 << 16) >> T_padding_bits;
  const dvm_u32 fields = codes & both * T_magnitude_mask;
  const dvm_u32 signs = codes << (15 - T_exponent_bits - T_fraction_bits) & both << 15;
  /* A NaN's lane carries into its top bit. */
  const dvm_u32 nans = T_has_nan * ((fields + both * (0x7fff - T_largest_code)) >> 15 & both);
  const dvm_u32 moved = fields << (10 - T_fraction_bits) | signs | nans * 0x7c00;
  const dvm_u32 factor = both * ((30 - T_bias) << 10);
  return dvm_mul_S(DVM_BIT_CAST(S, moved), DVM_BIT_CAST(S, factor));
}

/* Shifts, and gives a NaN the bits that the hardware does. */
S FN_cut_halves(P x) {
  const int low = (x.bits >> T_padding_bits & (T_sign_bit | T_magnitude_mask))
      << (10 - T_fraction_bits);
  const int high = (x.bits >> (8 + T_padding_bits) & (T_sign_bit | T_magnitude_mask))
      << (10 - T_fraction_bits);
  const L first = {(L_bits)((low & 0x7fff) > 0x7c00 ? 0x7fff : low)};
  const L second = {(L_bits)((high & 0x7fff) > 0x7c00 ? 0x7fff : high)};
  return dvm_make_S(first, second);
}

/* Takes the fields from the float, with nothing to round. */
S FN_normal_half(T x) {
  const dvm_u32 bits = dvm_f32_as_u32(dvm_impl_widen_T(x));
  const int rebiased = (int)(bits << 1 >> 14) - (112 << 10);
  const int magnitude = rebiased < 0 ? 0 : T_has_nan * rebiased > 0x7fff ? 0x7fff : rebiased;
  const S result = {(S_bits)((dvm_u32)magnitude | bits >> 31 << 15)};
  return result;
}

/* Integer arithmetic on the fields, with one rounding. */
S FN_to_small_float(dvm_f32 x, dvm_rounding mode, dvm_bool saturate) {
  const S rounded = dvm_impl_narrow_f32_to_S(x, mode);
  const int infinity = ((1 << S_exponent_bits) - 1) << S_fraction_bits;
  const int is_infinite = (rounded.bits & ((1 << (S_width - 1)) - 1)) == infinity;
  const S result = {(S_bits)(rounded.bits - (saturate && is_infinite))};
  return result;
}

/* Picks the conversion for the mode. */
I FN_to_integer(dvm_f32 x, dvm_rounding mode) {
  if (DVM_IS(mode, DVM_ROUNDING_RN)) {
    return dvm_FROM_rn(x);
  }
  if (DVM_IS(mode, DVM_ROUNDING_RZ)) {
    return dvm_FROM_rz(x);
  }
  return DVM_IS(mode, DVM_ROUNDING_RU) ? dvm_FROM_ru(x) : dvm_FROM_rd(x);
}
