/* Packed forms of two and of four, by way of their values. */

/* One value at a time. */
P FN_narrow_each(dvm_f32 low, dvm_f32 high, dvm_rounding mode, dvm_bool saturate) {
  return dvm_make_P(dvm_CONVERT(low, mode, saturate), dvm_CONVERT(high, mode, saturate));
}

/* Both values together. */
P FN_narrow_floats(dvm_float2 x, dvm_rounding mode, dvm_bool saturate) {
  return dvm_impl_pair_to_T(x.x, x.y, mode, saturate);
}

/* One value at a time. */
P FN_narrow_doubles(dvm_double2 x, dvm_rounding mode, dvm_bool saturate) {
  return dvm_make_P(
      dvm_convert_f64_to_T(x.x, mode, saturate), dvm_convert_f64_to_T(x.y, mode, saturate));
}

/* Through floats. */
P FN_narrow_small(S x, dvm_rounding mode, dvm_bool saturate) {
  return dvm_impl_pair_to_T(dvm_L_to_f32(x.x), dvm_L_to_f32(x.y), mode, saturate);
}

/* One pair at a time. */
Q FN_narrow_quad(dvm_float4 x, dvm_rounding mode, dvm_bool saturate) {
  return dvm_make_Q(
      dvm_impl_pair_to_T(x.x, x.y, mode, saturate), dvm_impl_pair_to_T(x.z, x.w, mode, saturate));
}

/* One value at a time. */
dvm_float2 FN_widen_each(P x) {
  const dvm_float2 pair = {dvm_T_to_f32(dvm_lane_P(x, 0)), dvm_T_to_f32(dvm_lane_P(x, 1))};
  return pair;
}

/* Through the hardware's pair of small floats. */
dvm_float2 FN_widen_through(P x) {
  const S narrow = dvm_P_to_S(x);
  const dvm_float2 pair = {dvm_L_to_f32(narrow.x), dvm_L_to_f32(narrow.y)};
  return pair;
}

/* One value at a time. */
S FN_widen_to_small(P x) {
  return dvm_make_S(
      dvm_f32_to_L(dvm_WIDEN(dvm_lane_P(x, 0))), dvm_f32_to_L(dvm_WIDEN(dvm_lane_P(x, 1))));
}

/* One value at a time. */
S FN_widen_each_to_small(P x) {
  return dvm_make_S(dvm_T_to_L(dvm_lane_P(x, 0)), dvm_T_to_L(dvm_lane_P(x, 1)));
}

/* One pair at a time. */
dvm_float4 FN_widen_quad(Q x) {
  const dvm_float2 first = dvm_P_to_float2(dvm_low_Q(x));
  const dvm_float2 second = dvm_P_to_float2(dvm_high_Q(x));
  const dvm_float4 quad = {first.x, first.y, second.x, second.y};
  return quad;
}

/* ---- No built-in entry names these, but a stored overlay may. */

/* Shifts. */
P FN_make_pair(T low, T high) {
  const P_bits mask = (P_bits)((1ULL << T_stride) - 1);
  const P pair = {(P_bits)((low.bits & mask) | (P_bits)high.bits << T_stride)};
  return pair;
}

/* Shifts. */
Q FN_make_quad(P low, P high) {
  const Q quad = {(Q_bits)(low.bits | (Q_bits)high.bits << P_width)};
  return quad;
}

/* A shift. */
T FN_lane(P packed, dvm_u32 index) {
  const T x = {(T_bits)(packed.bits >> (index * T_stride % P_width) & ((1ULL << T_stride) - 1))};
  return x;
}
