/* Packed minimum and maximum, of two values or three, and the forms that say which they chose. */

/* A comparison and a select, on the whole word. */
dvm_u32 FN_extremum(dvm_u32 a, dvm_u32 b) {
  return SECOND ^ ((a ^ b) & dvm_cmpgt_P(a, b));
}

/* Two steps. */
W FN_three_way(W a, W b, W c) {
  return dvm_LAST(dvm_STEP(a, b), c);
}

/* Each lane in turn at the top of the word, where the bits below it only break ties. */
dvm_u32 FN_three_way_by_words(dvm_u32 a, dvm_u32 b, dvm_u32 c) {
  const dvm_u32 high = dvm_M_u32(dvm_M_u32(a, b), c);
  const dvm_u32 low = dvm_M_u32(dvm_M_u32(a << 16, b << 16), c << 16);
  return dvm_byte_perm_u32(low, high, 0x7632);
}

/* Then a maximum with zero. */
W FN_relu(W a, W b) {
  return dvm_max_P(dvm_M_P(a, b), 0);
}

/* Then clears the negative lanes. */
dvm_u32 FN_relu_lanes(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 best = dvm_M_P(a, b);
  return best & ~dvm_impl_spread_u16x2(best);
}

/* Compares the result with a. */
W FN_choose_word(W a, W b, DVM_GENERIC dvm_bool *chose_a) {
  const W result = dvm_M_P(a, b);
  *chose_a = result == a;
  return result;
}

/* Compares the result with a. */
dvm_u32 FN_choose_lanes(
    dvm_u32 a, dvm_u32 b, DVM_GENERIC dvm_bool *high_chose_a, DVM_GENERIC dvm_bool *low_chose_a) {
  const dvm_u32 result = dvm_M_P(a, b);
  *high_chose_a = result >> 16 == a >> 16;
  *low_chose_a = (dvm_u16)result == (dvm_u16)a;
  return result;
}

/* Compares the result with a, in a form that ptxas makes one instruction. */
dvm_u32 FN_choose_lanes_ptx(
    dvm_u32 a, dvm_u32 b, DVM_GENERIC dvm_bool *high_chose_a, DVM_GENERIC dvm_bool *low_chose_a) {
  const dvm_u32 result = dvm_M_P(a, b);
  dvm_u32 low;
  dvm_u32 high;
  DVM_PURE
  __asm__("{ .reg .b16 x, y, ax, ay; .reg .pred p, q; mov.b32 {x, y}, %2; mov.b32 {ax, ay}, %3; "
          "setp.eq.b16 p, x, ax; setp.eq.b16 q, y, ay; "
          "selp.b32 %0, 1, 0, p; selp.b32 %1, 1, 0, q; }"
      : "=r"(low), "=r"(high)
      : "r"(result), "r"(a));
  *high_chose_a = DVM_BIT_CAST(dvm_bool, (dvm_u8)high);
  *low_chose_a = DVM_BIT_CAST(dvm_bool, (dvm_u8)low);
  return result;
}
