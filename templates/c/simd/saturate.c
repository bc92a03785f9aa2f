/* Packed arithmetic that saturates. */

/* Adds no more than the room that is left. */
dvm_u32 FN_add_unsigned(dvm_u32 a, dvm_u32 b) {
  return a + dvm_min_P(b, ~a);
}

/* Subtracts no more than there is. */
dvm_u32 FN_sub_unsigned(dvm_u32 a, dvm_u32 b) {
  return a - dvm_min_P(a, b);
}

/* Wraps, then replaces the lanes whose sign went wrong. */
dvm_u32 FN_signed(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 wrapped = dvm_OP_U(a, b);
  const dvm_u32 overflowed = dvm_impl_spread_U((a ^ b ^ OP_overflows) & (a ^ wrapped));
  const dvm_u32 limit = dvm_impl_spread_U(a) ^ ~P_tops;
  return wrapped ^ ((wrapped ^ limit) & overflowed);
}

/* Only the most negative value stays negative, and it is inverted. */
dvm_u32 FN_neg_sat(dvm_u32 a) {
  const dvm_u32 negated = dvm_neg_P(a);
  return negated ^ dvm_impl_spread_U(negated & a);
}

/* Only the most negative value keeps its top bit, and it is inverted. */
dvm_u32 FN_abs_sat(dvm_u32 a) {
  const dvm_u32 magnitude = dvm_abs_P(a);
  return magnitude ^ dvm_impl_spread_U(magnitude);
}
