/* Sums and differences of the lanes packed in a word. */

/* An unsigned addition. */
W FN_wrapping_add(W a, W b) {
  return (W)((dvm_u32)a + (dvm_u32)b);
}

/* Adds below the top bits, where no carry can leave a lane. */
dvm_u32 FN_add(dvm_u32 a, dvm_u32 b) {
  return ((a & ~P_tops) + (b & ~P_tops)) ^ ((a ^ b) & P_tops);
}

/* Subtracts below set top bits, where no borrow can leave a lane. */
dvm_u32 FN_sub(dvm_u32 a, dvm_u32 b) {
  return ((a | P_tops) - (b & ~P_tops)) ^ ((a ^ ~b) & P_tops);
}

/* add.s16x2, into which ptxas folds the negation. */
dvm_u32 FN_sub_ptx(dvm_u32 a, dvm_u32 b) {
  dvm_u32 negated;
  DVM_PURE
  __asm__("{ .reg .b16 x, y; mov.b32 {x, y}, %1; neg.s16 x, x; neg.s16 y, y; mov.b32 %0, "
          "{x, y}; }"
      : "=r"(negated)
      : "r"(b));
  return dvm_add_P(a, negated);
}

/* Whole-word arithmetic, then takes back what crossed between the halves. */
dvm_u32 FN_halves(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 whole = a + b * OP_factor;
  return whole - ((whole ^ a ^ b) & 0x10000) * OP_factor;
}

/* The same with a zero first. */
dvm_u32 FN_from_zero(dvm_u32 a) {
  return dvm_OP(0, a);
}

/* Subtracts from set top bits, where no borrow can leave a lane. */
dvm_u32 FN_neg(dvm_u32 a) {
  return (P_tops - (a & ~P_tops)) ^ (~a & P_tops);
}

/* Inverts, and adds one to each lane. */
dvm_u32 FN_neg_by_add(dvm_u32 a) {
  return dvm_add_u16x2(~a, 0x00010001);
}

/* Inverts the negative lanes, and adds one to them. */
dvm_u32 FN_abs(dvm_u32 a) {
  const dvm_u32 negative = dvm_impl_spread_U(a);
  return (a ^ negative) + (negative & P_tops >> (P_lane - 1));
}

/* The larger less the smaller, which borrows from no other lane. */
dvm_u32 FN_absdiff(dvm_u32 a, dvm_u32 b) {
  return (dvm_max_P(a, b) ^ P_flip) - (dvm_min_P(a, b) ^ P_flip);
}

/* Folds the lanes of the difference onto each other. */
dvm_u32 FN_sad(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 differences = dvm_absdiff_P(a, b);
  const dvm_u32 pairs = (differences & P_evens) + (differences >> P_lane & P_evens);
  return P_lane < 16 ? (pairs & 0xffff) + (pairs >> 16) : pairs;
}

/* One v_sad instruction. */
dvm_u32 FN_sad_amdgcn(dvm_u32 a, dvm_u32 b) {
  return BUILTIN(a ^ P_flip, b ^ P_flip, 0);
}

/* The shared bits, and half of the others. */
dvm_u32 FN_hadd(dvm_u32 a, dvm_u32 b) {
  return (a & b) + (dvm_impl_masked(a ^ b, ~P_tops << 1) >> 1);
}

/* The average rounded down, and one more for an odd sum above zero. */
dvm_u32 FN_avg_signed(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 biased = dvm_hadd_U(a ^ P_tops, b ^ P_tops);
  return (biased + ((biased & P_tops) >> (P_lane - 1) & (a ^ b))) ^ P_tops;
}

/* All of the bits, less half of those that differ. */
dvm_u32 FN_avg_unsigned(dvm_u32 a, dvm_u32 b) {
  return (a | b) - (dvm_impl_masked(a ^ b, ~P_tops << 1) >> 1);
}

/* v_lerp_u8. */
dvm_u32 FN_lerp_amdgcn(dvm_u32 a, dvm_u32 b) {
  return __builtin_amdgcn_lerp(a, b, ROUNDING);
}
