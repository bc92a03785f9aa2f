/* Integers in the low bits of their storage. The bits above are ignored, and stored as zeros. */

/* Two shifts. */
dvm_i32 FN_value(T x) {
  const int unused = 32 - T_value_bits;
  const dvm_u32 top = (dvm_u32)DVM_BIT_CAST(T_bits, x) << unused;
  return T_has_sign ? (dvm_i32)top >> unused : (dvm_i32)(top >> unused);
}

/* A clamp if it saturates, and a mask. */
T FN_fit(dvm_i32 x, dvm_bool saturate) {
  const dvm_i32 mask = (1 << T_value_bits) - 1;
  const dvm_i32 largest = mask >> T_has_sign;
  const dvm_i32 held = saturate ? dvm_max_i32(dvm_min_i32(x, largest), largest - mask) : x;
  const T_bits bits = (T_bits)(held & mask);
  return DVM_BIT_CAST(T, bits);
}

/* A mask. */
T FN_wrap(dvm_i32 x) {
  return dvm_impl_fit_T(x, 0);
}

/* Through an int. */
T FN_of_wide(I x, dvm_bool saturate) {
  const I beyond = 1 << T_value_bits;
  const I held = dvm_max_I(dvm_min_I(x, beyond), 0 - beyond * I_has_sign);
  return dvm_impl_fit_T((dvm_i32)(saturate ? held : x), saturate);
}

/* Through an int. */
T FN_of_real(W x, dvm_rounding mode, dvm_bool saturate) {
  dvm_i32 whole = dvm_W_to_i32_rn(x);
  whole = DVM_IS(mode, DVM_ROUNDING_RZ) ? dvm_W_to_i32_rz(x) : whole;
  whole = DVM_IS(mode, DVM_ROUNDING_RU) ? dvm_W_to_i32_ru(x) : whole;
  whole = DVM_IS(mode, DVM_ROUNDING_RD) ? dvm_W_to_i32_rd(x) : whole;
  /* Only a double's NaN gives other than 0. */
  return dvm_impl_fit_T((W_width / 64 & dvm_impl_is_nan_W(x)) ? 0 : whole, saturate);
}

/* The conversion with the usual choices. */
T FN_nearest(W x) {
  return dvm_convert_W_to_T(x, DVM_ROUNDING_RN, 1);
}

/* A constant. */
T FN_limit(void) {
  return dvm_impl_fit_T(LIMIT_beyond, 1);
}

/* In 32 bits. */
T FN_binary(T a, T b) {
  const OP_type wide = dvm_STEP((OP_type)dvm_impl_value_of_T(a), (OP_type)dvm_impl_value_of_T(b));
  return dvm_impl_fit_T((dvm_i32)wide, OP_saturates);
}

/* In 32 bits. */
T FN_neg(T x) {
  return dvm_impl_fit_T(-dvm_impl_value_of_T(x), 0);
}

/* In 32 bits. */
T FN_abs(T x) {
  const dvm_i32 value = dvm_impl_value_of_T(x);
  return dvm_impl_fit_T(value < 0 ? -value : value, 0);
}

/* One addition without the top bit of each lane, so that nothing carries into the next. */
P FN_add_at_once(P a, P b) {
  const dvm_u64 tops = (dvm_u64)P_lowest_bits << (L_value_bits - 1);
  const dvm_u64 rests = tops - P_lowest_bits;
  const P sum = {(P_bits)(((a.bits & rests) + (b.bits & rests)) ^ ((a.bits ^ b.bits) & tops))};
  return sum;
}

/* One subtraction with the top bit of each lane set, so that nothing borrows from the next. */
P FN_sub_at_once(P a, P b) {
  const dvm_u64 tops = (dvm_u64)P_lowest_bits << (L_value_bits - 1);
  const dvm_u64 rests = tops - P_lowest_bits;
  const dvm_u64 lower = ((a.bits & rests) | tops) - (b.bits & rests);
  const P difference = {(P_bits)(lower ^ (~(dvm_u64)(a.bits ^ b.bits) & tops))};
  return difference;
}

/* The dot product of eight lanes in a word. */
T FN_dot_nibbles(P a, P b, T sum, dvm_bool saturate) {
  return dvm_dot8_T((T)a.bits, (T)b.bits, sum, saturate);
}

/* Dot products of four bytes, with a lane at the top of each. */
T FN_dot_by_bytes(P a, P b, T sum, dvm_bool saturate) {
  const int below = 8 - L_value_bits;
  const dvm_u32 tops = 0x01010101U * (0xffU >> below << below);
  T scaled = 0;
  DVM_UNROLLED
  for (int word = 0; word * 32 < P_width; word++) {
    DVM_UNROLLED
    for (int place = 0; place < dvm_min_i32(8, P_count * P_stride); place += P_stride) {
      const dvm_u32 x = dvm_impl_word_in_P(a, word) << (below - place) & tops;
      const dvm_u32 y = dvm_impl_word_in_P(b, word) << (below - place) & tops;
      scaled = dvm_dp4a_T((T)x, (T)y, scaled);
    }
  }
  return dvm_impl_total_T((dvm_i64)sum + (scaled >> 2 * below), saturate);
}

/* Sums the products in 64 bits. */
T FN_dot(P a, P b, T sum, dvm_bool saturate) {
  dvm_i64 total = sum;
  DVM_UNROLLED
  for (dvm_u32 i = 0; i < P_count; i++) {
    const dvm_i64 x = dvm_impl_value_of_L(dvm_lane_P(a, i));
    total += x * dvm_impl_value_of_L(dvm_lane_P(b, i));
  }
  return dvm_impl_total_T(total, saturate);
}

/* A clamp if it saturates. */
T FN_total(dvm_i64 total, dvm_bool saturate) {
  const dvm_i64 largest = 0xffffffffU >> T_has_sign;
  return (T)(saturate ? dvm_max_i64(dvm_min_i64(total, largest), largest - 0xffffffffU) : total);
}
