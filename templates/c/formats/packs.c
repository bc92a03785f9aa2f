/* Making packed forms, and taking them apart. */

/* A shift. */
T FN_lane(P packed, dvm_u32 index) {
  const T_bits bits =
      (T_bits)(packed.bits >> index % P_count * P_stride & ((1ULL << P_stride) - 1));
  return DVM_BIT_CAST(T, bits);
}

/* A select. */
T FN_lane_of_pair(P packed, dvm_u32 index) {
  return index % 2 ? packed.y : packed.x;
}

/* A select and a shift. */
T FN_lane_of_half(P packed, dvm_u32 index) {
  const H part = {index & P_count / 2 ? packed.high : packed.low};
  return dvm_lane_H(part, index);
}

/* Shifts. */
P FN_with_lane(P packed, dvm_u32 index, T x) {
  const dvm_u32 place = index % P_count * P_stride;
  const P_bits change =
      (P_bits)((packed.bits >> place ^ DVM_BIT_CAST(T_bits, x)) & ((1ULL << P_stride) - 1));
  packed.bits = (P_bits)(packed.bits ^ change << place);
  return packed;
}

/* Selects. */
P FN_with_lane_of_pair(P packed, dvm_u32 index, T x) {
  return dvm_make_P(index % 2 ? packed.x : x, index % 2 ? x : packed.y);
}

/* Selects and shifts. */
P FN_with_lane_of_half(P packed, dvm_u32 index, T x) {
  const dvm_u32 is_high = index & P_count / 2;
  const H part = {is_high ? packed.high : packed.low};
  const dvm_u64 changed = dvm_with_lane_H(part, index, x).bits;
  packed.low = is_high ? packed.low : changed;
  packed.high = is_high ? changed : packed.high;
  return packed;
}

/* A multiplication. */
P FN_splat(T x) {
  const P packed = {(P_bits)((DVM_BIT_CAST(T_bits, x) & ((1ULL << P_stride) - 1)) * P_lowest_bits)};
  return packed;
}

/* The same half twice. */
P FN_splat_halves(T x) {
  const H part = dvm_splat_H(x);
  return dvm_make_P(part, part);
}

/* Shifts. */
P FN_make(H low, H high) {
  const int size = P_count / 2 * P_stride;
  const P_bits mask = (P_bits)((1ULL << size) - 1);
  const P packed = {
      (P_bits)((DVM_BIT_CAST(H_bits, low) & mask) | (DVM_BIT_CAST(H_bits, high) & mask) << size)};
  return packed;
}

/* Shifts. */
P FN_make_of_pairs(H low, H high) {
  const P_bits first = dvm_impl_swap_if_big_H(DVM_BIT_CAST(H_bits, low));
  const P_bits second = dvm_impl_swap_if_big_H(DVM_BIT_CAST(H_bits, high));
  const P packed = {(P_bits)(first | second << H_width)};
  return packed;
}

/* Register moves. */
P FN_make_double(H low, H high) {
  const P packed = {DVM_IN_BYTE_ORDER(low.bits, high.bits)};
  return packed;
}

/* A shift. */
H FN_half(P packed) {
  const int size = P_count / 2 * P_stride;
  const H_bits bits = (H_bits)(packed.bits >> WHICH_place * size & ((1ULL << size) - 1));
  return DVM_BIT_CAST(H, bits);
}

/* A shift. */
H FN_pair_in(P packed) {
  const H_bits bits = dvm_impl_swap_if_big_H((H_bits)(packed.bits >> WHICH_place * H_width));
  return DVM_BIT_CAST(H, bits);
}

/* A register move. Given shifts, LLVM would take each lane out, and join them again. */
H FN_pair_in_ptx(P packed) {
  dvm_u32 word;
  DVM_PURE
  __asm__("{ .reg .b32 low, high; mov.b64 {low, high}, %1; mov.b32 %0, {WHICH}; }"
      : "=r"(word)
      : "l"(packed.bits));
  return DVM_BIT_CAST(H, word);
}

/* A register move. */
H FN_half_of_double(P packed) {
  const H part = {packed.WHICH};
  return part;
}

/* A pair's x is at the lower address, and a packed form's first value in the lower bits. */
H_bits FN_swap_if_big(H_bits bits) {
  return DVM_IS_BIG_ENDIAN ? (H_bits)(bits << H_width / 2 | bits >> H_width / 2) : bits;
}

/* A shift. */
dvm_u32 FN_word(P packed, dvm_i32 index) {
  return (dvm_u32)((dvm_u64)packed.bits >> 32 * index);
}

/* A select and a shift. */
dvm_u32 FN_word_of_double(P packed, dvm_i32 index) {
  return (dvm_u32)((index < 2 ? packed.low : packed.high) >> 32 * (index % 2));
}

/* A shift. */
P FN_with_word(P packed, dvm_i32 index, dvm_u32 word) {
  packed.bits |= (P_bits)word << 32 * index;
  return packed;
}

/* Selects and a shift. */
P FN_with_word_of_double(P packed, dvm_i32 index, dvm_u32 word) {
  const dvm_u64 placed = (dvm_u64)word << 32 * (index % 2);
  packed.low |= index < 2 ? placed : 0;
  packed.high |= index < 2 ? 0 : placed;
  return packed;
}
