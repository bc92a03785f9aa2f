/* Making pairs, and taking them apart. */

/* Register moves. */
T FN_make(T_lane low, T_lane high) {
  const T pair = {low, high};
  return pair;
}

/* mov.b32, which ptxas folds into the instructions around it. */
T FN_make_ptx(T_lane low, T_lane high) {
  dvm_u32 pair;
  DVM_PURE
  __asm__("mov.b32 %0, {%1, %2};" : "=r"(pair) : "h"(low.bits), "h"(high.bits));
  return DVM_BIT_CAST(T, pair);
}

/* One packing instruction. */
T FN_make_vector(T_lane low, T_lane high) {
  const dvm_native_T pair = {DVM_BIT_CAST(dvm_native_L, low), DVM_BIT_CAST(dvm_native_L, high)};
  return DVM_BIT_CAST(T, pair);
}

/* Register moves. */
T FN_splat(T_lane x) {
  return dvm_make_T(x, x);
}

/* A register move. */
T_lane FN_lane(T pair) {
  return pair.MEMBER;
}

/* Register moves. */
T FN_pick_one(T pair) {
  return dvm_make_T(pair.FIRST, pair.SECOND);
}

/* Register moves. */
T FN_pick_two(T a, T b) {
  return dvm_make_T(a.MEMBER, b.MEMBER);
}
