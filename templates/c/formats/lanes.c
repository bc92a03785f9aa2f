/* Functions of packed forms, by way of their lanes or their halves. */

/* One lane at a time. */
P FN_unary(P x) {
  P result = x;
  DVM_UNROLLED
  for (dvm_u32 i = 0; i < P_count; i++) {
    result = dvm_with_lane_P(result, i, dvm_STEP(dvm_lane_P(x, i)));
  }
  return result;
}

/* One lane at a time. */
P FN_binary(P a, P b) {
  P result = a;
  DVM_UNROLLED
  for (dvm_u32 i = 0; i < P_count; i++) {
    result = dvm_with_lane_P(result, i, dvm_STEP(dvm_lane_P(a, i), dvm_lane_P(b, i)));
  }
  return result;
}

/* One lane at a time. */
P FN_ternary(P a, P b, P c) {
  P result = a;
  DVM_UNROLLED
  for (dvm_u32 i = 0; i < P_count; i++) {
    result =
        dvm_with_lane_P(result, i, dvm_STEP(dvm_lane_P(a, i), dvm_lane_P(b, i), dvm_lane_P(c, i)));
  }
  return result;
}

/* One half at a time. */
P FN_unary_by_halves(P x) {
  return dvm_make_P(dvm_STEP(dvm_low_P(x)), dvm_STEP(dvm_high_P(x)));
}

/* One half at a time. */
P FN_binary_by_halves(P a, P b) {
  return dvm_make_P(dvm_STEP(dvm_low_P(a), dvm_low_P(b)), dvm_STEP(dvm_high_P(a), dvm_high_P(b)));
}

/* One half at a time. */
P FN_ternary_by_halves(P a, P b, P c) {
  return dvm_make_P(dvm_STEP(dvm_low_P(a), dvm_low_P(b), dvm_low_P(c)),
      dvm_STEP(dvm_high_P(a), dvm_high_P(b), dvm_high_P(c)));
}

/* One lane at a time, through a float. */
B FN_convert(A x, dvm_rounding mode, dvm_bool saturate) {
  const M_bits nothing = 0;
  B result = dvm_splat_B(DVM_BIT_CAST(M, nothing));
  DVM_UNROLLED
  for (dvm_u32 i = 0; i < B_count; i++) {
    const dvm_f32 value = dvm_impl_f32_of_L(dvm_lane_A(x, i));
    result = dvm_with_lane_B(result, i, dvm_impl_M_of_f32(value, mode, saturate));
  }
  return result;
}

/* One half at a time. */
B FN_convert_by_halves(A x, dvm_rounding mode, dvm_bool saturate) {
  return dvm_make_B(
      dvm_STEP(dvm_low_A(x), mode, saturate), dvm_STEP(dvm_high_A(x), mode, saturate));
}

/* One lane at a time, through a float. */
B FN_nearest(A x) {
  return dvm_convert_A_to_B(x, DVM_ROUNDING_RN, SATURATE);
}

/* One half at a time. */
B FN_nearest_by_halves(A x) {
  return dvm_make_B(dvm_STEP(dvm_low_A(x)), dvm_STEP(dvm_high_A(x)));
}
