/* To a format, with one rounding. A format without a sign takes the magnitude. */

/* Integer arithmetic on the fields, with one rounding. */
T FN_round(W x, dvm_rounding mode, dvm_bool saturate) {
  const U bits = DVM_BIT_CAST(U, x);
  const dvm_u32 negative = (dvm_u32)(bits >> (W_width - 1)) & T_has_sign;
  const int field = (int)(bits << 1 >> (W_fraction_bits + 1));
  const U leading = (U)1 << W_fraction_bits;
  /* A subnormal is doubled, so that its field counts as any other does. */
  const U significand = (bits & (leading - 1)) + (field ? leading : bits & (leading - 1));
  const int binade = field - ((1 << (W_exponent_bits - 1)) - 1) + T_bias - T_has_subnormals;
  const int lost = binade > 0 ? 0 : -binade < T_fraction_bits + 2 ? -binade : T_fraction_bits + 2;
  const int shift = W_fraction_bits - T_fraction_bits + lost;
  const int is_nearest = DVM_IS(mode, DVM_ROUNDING_RN);
  const int outward = DVM_IS(mode, negative ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const U directed = (significand + ((U)outward << shift) - (U)outward) >> shift;
  const int above = binade < 0 ? 0 : binade < 512 ? binade : 512;
  /* Without a fraction, the exponent's last bit decides a tie, and so takes part. */
  const U last = (U)(T_ties_by_code & (above + T_has_subnormals + 1));
  const U nearest = dvm_impl_shift_rn_U(significand + (last << shift), shift) - last;
  const int steps = (int)(is_nearest ? nearest : directed);
  /* The leading bit, and a carry out of the rounding, add themselves to the exponent. */
  const int code = steps + (above + T_has_subnormals - 1) * (1 << T_fraction_bits);
  const int is_finite = field < (1 << W_exponent_bits) - 1;
  const int stays_finite = saturate || (is_finite && !is_nearest && !outward);
  const int ceiling = T_overflow_code - stays_finite * (T_overflow_code - T_largest_code);
  const int magnitude = code < 0 ? 0 : code < ceiling ? code : ceiling;
  const int is_nan = dvm_impl_is_nan_W(x);
  const int keeps_sign = !is_nan || (W_width == 64 && T_has_nan);
  return dvm_impl_from_code_T(
      keeps_sign ? negative : 0, (dvm_u32)(is_nan ? T_nan_code : magnitude));
}

/* Drops bits; or below the normal values, counts last places. */
T FN_truncate(dvm_f32 x, dvm_bool saturate) {
  const int dropped = 23 - T_fraction_bits;
  const int rebias = (127 - T_bias) << 23;
  const int ceiling = (T_largest_code << dropped) + rebias;
  const dvm_u32 bits = dvm_f32_as_u32(x);
  const int given = (int)(bits & 0x7fffffff);
  const int magnitude = given < ceiling ? given : ceiling;
  const dvm_f32 per_place = dvm_u32_as_f32((126 + T_bias + T_fraction_bits) << 23);
  const int subnormal =
      (int)(dvm_i32_as_f32(magnitude < rebias + (1 << 23) ? magnitude : 0) * per_place);
  const int normal = (magnitude - rebias) >> dropped;
  const int overflows = !saturate && given == 0x7f800000;
  const int code =
      (normal > subnormal ? normal : subnormal) + overflows * (T_overflow_code - T_largest_code);
  const dvm_u32 is_nan = 0 - (dvm_u32)(given > 0x7f800000);
  return dvm_impl_from_code_T(
      (bits & ~is_nan) >> 31, ((dvm_u32)code & ~is_nan) | (T_nan_code & is_nan));
}

/* Adds a float whose last place is the result's, which rounds. With no branch, a loop vectorizes.
 */
T FN_by_addition(dvm_f32 x, dvm_rounding mode, dvm_bool saturate) {
  if (DVM_IS(mode, DVM_ROUNDING_RZ)) {
    return dvm_impl_truncate_to_T(x, saturate);
  }
  if (!DVM_IS(mode, DVM_ROUNDING_RN)) {
    return dvm_impl_round_f32_to_T(x, mode, saturate);
  }
  const int dropped = 23 - T_fraction_bits;
  const int lowest_binade = (128 - T_bias) << 23;
  const int top = T_overflow_code - saturate * (T_overflow_code - T_largest_code);
  const int ceiling = (top << dropped) + ((127 - T_bias) << 23);
  const dvm_u32 bits = dvm_f32_as_u32(x);
  const int given = (int)(bits & 0x7fffffff);
  const int magnitude = given < ceiling ? given : ceiling;
  const int binade = (magnitude > lowest_binade ? magnitude : lowest_binade) & 0x7f800000;
  const int addend = binade + (dropped << 23);
  const int steps = dvm_f32_as_i32(dvm_i32_as_f32(magnitude) + dvm_i32_as_f32(addend)) - addend;
  const int code = steps + ((binade - lowest_binade) >> dropped);
  const dvm_u32 is_nan = 0 - (dvm_u32)(given > 0x7f800000);
  return dvm_impl_from_code_T(
      (bits & ~is_nan) >> 31, ((dvm_u32)code & ~is_nan) | (T_nan_code & is_nan));
}

/* Adds to the fraction, and keeps the exponent field. */
T FN_exponent(dvm_f32 x, dvm_rounding mode, dvm_bool saturate) {
  const dvm_u32 magnitude = dvm_f32_as_u32(x) & 0x7fffffff;
  const int is_nearest = DVM_IS(mode, DVM_ROUNDING_RN);
  dvm_u32 code = magnitude >> 23;
  if (is_nearest || DVM_IS(mode, DVM_ROUNDING_RU)) {
    /* The lowest value is a subnormal float, in whose binade the fraction counts twice. */
    const dvm_u32 is_lowest = magnitude < (is_nearest ? 0x600000U : 0x400001U);
    const dvm_u32 carried = (magnitude + (is_nearest ? 0x400000U : 0x7fffffU)) >> 23;
    code = is_lowest ? 0 : carried < T_nan_code ? carried : T_nan_code;
  }
  return dvm_impl_from_code_T(
      0, code - (saturate && code == T_nan_code && magnitude <= 0x7f800000));
}

/* Through a float that is rounded to odd, from which a second rounding is right. */
T FN_through_odd_float(dvm_f64 x, dvm_rounding mode, dvm_bool saturate) {
  const dvm_u64 bits = dvm_f64_as_u64(x);
  const dvm_u32 high = (dvm_u32)(bits >> 32);
  const dvm_u32 low = (dvm_u32)bits;
  const int upper = (int)(high & 0x7fffffff);
  /* Any number beyond a float's normal ones rounds as the last of those does. */
  const int inside = upper < 0x38100000 ? 0x38100000 : upper > 0x47efffff ? 0x47efffff : upper;
  const dvm_u32 odd = (dvm_u32)(inside - 0x38000000) << 3 | low >> 29 | (low << 3 != 0);
  const dvm_u32 special = 0x7f800000 | (dvm_u32)((high << 12 | low) != 0) << 22;
  const dvm_u32 magnitude = upper >= 0x7ff00000 ? special : ((dvm_u32)upper | low) ? odd : 0;
  T result =
      dvm_impl_convert_f32_to_T(dvm_u32_as_f32(magnitude | (high & 0x80000000)), mode, saturate);
  /* As in CUDA, a double's NaN keeps its sign, though a float's does not. */
  const int keeps_sign = T_has_nan && magnitude > 0x7f800000 && high >> 31;
  result.bits |= (T_bits)(keeps_sign ? T_sign_bit << T_padding_bits : 0);
  return result;
}

/* The instruction for a pair. */
T FN_first_of_pair(dvm_f32 x, dvm_rounding mode, dvm_bool saturate) {
  return dvm_lane_P(dvm_impl_pair_to_T(x, 0, mode, saturate), 0);
}

/* The instruction for a pair. */
T FN_first_of_small_pair(S x, dvm_rounding mode, dvm_bool saturate) {
  const PAIR pair = {x, {0}};
  return dvm_lane_P(dvm_convert_PAIR_to_P(pair, mode, saturate), 0);
}

/* The conversion with the usual choices. */
T FN_nearest(W x) {
  return dvm_impl_convert_W_to_T(x, DVM_ROUNDING_RN, 0);
}

/* The conversion with the usual choices. */
T FN_nearest_of_small(W x) {
  return dvm_convert_W_to_T(x, DVM_ROUNDING_RN, 0);
}

/* The conversion that takes a mode. */
T FN_in_mode(W x) {
  return dvm_impl_convert_W_to_T(x, M_constant, 0);
}

/* Through a float that is rounded to odd, from which a second rounding is right. */
T FN_integer_in_mode(I x) {
  return dvm_impl_convert_f32_to_T(dvm_impl_odd_f32_of_I(x), M_constant, 0);
}

/* Adds the random bits below the last place, in integers, and drops them. */
T FN_stochastic(W x, dvm_u32 random, dvm_bool saturate) {
  const U bits = DVM_BIT_CAST(U, x);
  const int field = (int)(bits << 1 >> (W_fraction_bits + 1));
  const U leading = (U)1 << W_fraction_bits;
  const U significand = (bits & (leading - 1)) + (field ? leading : bits & (leading - 1));
  const int binade = field - ((1 << (W_exponent_bits - 1)) - 1) + T_bias - T_has_subnormals;
  /* From bit 63, to a number of last places with 32 bits after the point. */
  const int shift = 31 - T_fraction_bits + (binade < 0 ? -binade : 0);
  const dvm_u64 places = shift < 64 ? (dvm_u64)significand << (63 - W_fraction_bits) >> shift : 0;
  const int carries = (dvm_u32)places > ~random;
  const dvm_rounding outward =
      bits >> (W_width - 1) & T_has_sign ? DVM_ROUNDING_RD : DVM_ROUNDING_RU;
  /* What is a whole place above the largest value overflows whatever is added. */
  const int above = binade < 0 ? 0 : binade < 512 ? binade : 512;
  const int code = (int)(places >> 32) + (above + T_has_subnormals - 1) * (1 << T_fraction_bits);
  const int is_beyond = code > T_largest_code;
  return dvm_impl_round_W_to_T(x, carries || is_beyond ? outward : DVM_ROUNDING_RZ, saturate);
}

/* Rounds down and up. */
dvm_f32 FN_odd_float(I x) {
  const dvm_f32 below = dvm_I_to_f32_rd(x);
  return dvm_f32_as_u32(below) & 1 ? below : dvm_I_to_f32_ru(x);
}

/* Through a float that is rounded to odd, from which a second rounding is right. */
T FN_from_integer(I x, dvm_rounding mode, dvm_bool saturate) {
  return dvm_convert_f32_to_T(dvm_impl_odd_f32_of_I(x), mode, saturate);
}
