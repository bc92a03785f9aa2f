/* From narrow lanes to half and bfloat16, which hold each of their values exactly. */

/* The hardware's conversion, where the choices are the usual ones. */
T FN_round_half(dvm_f32 x, dvm_rounding mode, dvm_bool saturate) {
  const int is_usual = DVM_IS(mode, DVM_ROUNDING_RN) && !saturate;
  return is_usual ? dvm_f32_to_T(x) : dvm_impl_convert_f32_to_T(x, mode, saturate);
}

/* Moves the fields, with nothing to round. */
M FN_exact_half(dvm_f32 x) {
  const dvm_u32 bits = dvm_f32_as_u32(x);
  const int rebiased = (int)(bits << 1 >> 14) - (112 << 10);
  const M result = {(M_bits)((dvm_u32)(rebiased & ~(rebiased >> 31)) | (bits >> 16 & 0x8000))};
  return result;
}

/* A shift. */
M FN_exact_upper_half(dvm_f32 x) {
  const M result = {(M_bits)(dvm_f32_as_u32(x) >> 16)};
  return result;
}

/* Through floats. */
S FN_two_exact(A x, dvm_i32 first) {
  const dvm_f32 low = dvm_impl_f32_of_L(dvm_lane_A(x, (dvm_u32)first));
  const dvm_f32 high = dvm_impl_f32_of_L(dvm_lane_A(x, (dvm_u32)first + 1));
  return dvm_make_S(dvm_impl_exact_M(low), dvm_impl_exact_M(high));
}

/* Puts each into the fraction of a number whose last place is 1, and subtracts that number. */
S FN_two_tiny(A x, dvm_i32 first) {
  const dvm_u32 word = dvm_impl_word_in_A(x, first * A_stride / 32);
  const dvm_u32 low = (dvm_u32)first * A_stride % 32;
  const dvm_u32 high = low + A_stride;
  const dvm_u32 spread =
      dvm_byte_perm_u32(word >> low % 8, word >> high % 8, low / 8 | (4 + high / 8) << 8);
  /* Flipping the sign bit adds half the range, which the subtraction takes away again. */
  const dvm_u32 base =
      (M_bias + M_fraction_bits) << M_fraction_bits | L_has_sign << (L_value_bits - 1);
  const dvm_u32 bases = 0x10001 * base;
  const dvm_u32 raised = dvm_impl_and_xor(spread, 0x10001 * ((1U << L_value_bits) - 1), bases);
  return dvm_sub_S(DVM_BIT_CAST(S, raised), DVM_BIT_CAST(S, bases));
}

/* Puts each below the upper byte of 1024, and subtracts that. */
S FN_two_bytes(A x, dvm_i32 first) {
  const dvm_u32 word = dvm_impl_word_in_A(x, first / 4) ^ L_has_sign * 0x80808080;
  const dvm_u32 raised = dvm_byte_perm_u32(word, 0x64, 0x4140 + 0x101 * ((dvm_u32)first % 4));
  const dvm_u32 bases = 0x64006400 + L_has_sign * 0x800080;
  return dvm_sub_S(DVM_BIT_CAST(S, raised), DVM_BIT_CAST(S, bases));
}

/* A byte is a bfloat16 that counts its smallest steps, of 2^-133. No one factor undoes that. */
S FN_two_bytes_in_steps(A x, dvm_i32 first) {
  const dvm_u32 word = dvm_impl_word_in_A(x, first / 4) ^ L_has_sign * 0x80808080;
  const dvm_u32 steps = dvm_byte_perm_u32(word, 0, 0x4140 + 0x101 * ((dvm_u32)first % 4));
  const dvm_u32 factors = 0x10001 * ((127 + 67) << 7);
  const dvm_u32 other_factors = 0x10001 * ((127 + 66) << 7);
  const dvm_u32 offsets = L_has_sign * 0xc300c300;
  const S partly = dvm_mul_S(DVM_BIT_CAST(S, steps), DVM_BIT_CAST(S, factors));
  return dvm_fma_S(partly, DVM_BIT_CAST(S, other_factors), DVM_BIT_CAST(S, offsets));
}

/* Plain C. */
dvm_u32 FN_and_xor(dvm_u32 x, dvm_u32 mask, dvm_u32 flips) {
  return (x & mask) ^ flips;
}

/* One lop3 instruction. Given two constants, ptxas makes two of it. */
dvm_u32 FN_and_xor_ptx(dvm_u32 x, dvm_u32 mask, dvm_u32 flips) {
  dvm_u32 result;
  DVM_PURE
  __asm__("lop3.b32 %0, %1, %2, %3, 0x6a;" : "=r"(result) : "r"(x), "r"(mask), "r"(flips));
  return result;
}

/* Moves the fields into place, and multiplies away the difference in bias. */
S FN_two_nibbles(A x, dvm_i32 first) {
  const dvm_u32 word = dvm_impl_word_in_A(x, first / 8);
  const dvm_u32 tops =
      dvm_byte_perm_u32(word << 4, word, 0x4000 + 0x1010 * ((dvm_u32)first % 8 / 2));
  const dvm_u32 fields = (tops & 0x70007000) >> (12 - M_fraction_bits + L_fraction_bits);
  const dvm_u32 moved = fields | (tops & 0x80008000);
  const dvm_u32 factors = 0x10001U * ((2 * M_bias - L_bias) << M_fraction_bits);
  return dvm_mul_S(DVM_BIT_CAST(S, moved), DVM_BIT_CAST(S, factors));
}

/* Two lanes at a time, in a few instructions that convert nothing. */
B FN_by_twos(A x) {
  const M zero = {0};
  B result = dvm_splat_B(zero);
  DVM_UNROLLED
  for (dvm_i32 i = 0; i < B_count; i += 2) {
    const S two = dvm_impl_two_of_A_as_M(x, i);
    result = dvm_impl_with_word_B(result, i / 2, DVM_BIT_CAST(dvm_u32, two));
  }
  return result;
}

/* Spreads the lanes over an array, on which a loop vectorizes. */
B FN_as_array(A x) {
  dvm_u16 lanes[B_count];
  DVM_UNROLLED
  for (dvm_u32 i = 0; i < B_count; i++) {
    lanes[i] = DVM_BIT_CAST(L_bits, dvm_lane_A(x, DVM_IS_BIG_ENDIAN ? B_count - 1 - i : i));
  }
  for (dvm_u32 i = 0; i < B_count; i++) {
    const L_bits code = (L_bits)lanes[i];
    lanes[i] = dvm_impl_exact_M(dvm_impl_f32_of_L(DVM_BIT_CAST(L, code))).bits;
  }
  B result;
  __builtin_memcpy(&result, lanes, sizeof result);
  return result;
}
