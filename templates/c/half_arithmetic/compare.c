/* Comparisons of small floats and their pairs. */

/* Compares as floats. */
dvm_bool FN_scalar(T a, T b) {
  const int unordered = dvm_impl_unordered_T(a, b);
  const int holds = dvm_impl_C_f32(dvm_T_to_f32(a), dvm_T_to_f32(b));
  return N_answer ? holds | unordered : holds & !unordered;
}

/* One setp instruction. */
dvm_bool FN_ptx(T a, T b) {
  dvm_u32 holds;
  DVM_PURE
  __asm__("{ .reg .pred p; setp.{C}{N.suffix}.{T.ptx} p, %1, %2; selp.u32 %0, 1, 0, p; }"
      : "=r"(holds)
      : "h"(a.bits), "h"(b.bits));
  return holds != 0;
}

/* One lane at a time. */
dvm_bool FN_both(T a, T b) {
  return dvm_TEST_L(a.x, b.x) && dvm_TEST_L(a.y, b.y);
}

/* One setp instruction. */
dvm_bool FN_both_ptx(T a, T b) {
  dvm_u32 holds;
  DVM_PURE
  __asm__("{ .reg .pred x, y; setp.{C}{N.suffix}.{T.ptx} x|y, %1, %2; and.pred x, x, y; selp.u32 "
          "%0, 1, 0, x; }"
      : "=r"(holds)
      : "r"(DVM_BIT_CAST(dvm_u32, a)), "r"(DVM_BIT_CAST(dvm_u32, b)));
  return holds != 0;
}

/* One lane at a time. */
T FN_lanes(T a, T b) {
  return dvm_impl_truths_T(dvm_TEST_L(a.x, b.x), dvm_TEST_L(a.y, b.y));
}

/* One lane at a time. */
T_bits FN_mask(T a, T b) {
  const T_bits ones = ((T_bits)1 << L_width) - 1;
  return (T_bits)((dvm_TEST_L(a.x, b.x) ? ones : 0) | (dvm_TEST_L(a.y, b.y) ? ones << L_width : 0));
}

/* Compares as floats, and keeps the upper half of each 1 or 0. */
T FN_upper_halves(T a, T b) {
  dvm_u32 truths;
  DVM_PURE
  __asm__(
      "{ .reg .b32 x, y; set.{C}{N.suffix}.f32.f32 x, %1, %2; set.{C}{N.suffix}.f32.f32 y, %3, %4;"
      " prmt.b32 %0, x, y, 0x7632; }"
      : "=r"(truths)
      : "f"(dvm_L_to_f32(a.x)), "f"(dvm_L_to_f32(b.x)), "f"(dvm_L_to_f32(a.y)),
      "f"(dvm_L_to_f32(b.y)));
  return DVM_BIT_CAST(T, truths);
}

/* Two selects. */
T FN_truths(dvm_bool low, dvm_bool high) {
  const L zero = dvm_f32_to_L(0);
  const L one = dvm_f32_to_L(1);
  return dvm_make_T(low ? one : zero, high ? one : zero);
}

/* Two selects, kept as floats so that v_pack_b32_f16 joins them. */
T FN_truths_amdgcn(dvm_bool low, dvm_bool high) {
  dvm_native_T pair = {(dvm_native_L)low, (dvm_native_L)high};
  DVM_PURE
  __asm__("" : "+v"(pair));
  return DVM_BIT_CAST(T, pair);
}

/* A comparison, which compilers merge with another of the same values. */
dvm_bool FN_unordered(T a, T b) {
  return __builtin_isunordered(dvm_T_to_f32(a), dvm_T_to_f32(b));
}

/* Compares the bits. */
dvm_bool FN_unordered_bits(T a, T b) {
  return dvm_impl_is_nan_T(a) || dvm_impl_is_nan_T(b);
}

/* Compares x with itself. */
RESULT FN_isnan(T x) {
  return dvm_neu_T(x, x);
}

/* Compares the bits. */
dvm_i32 FN_isinf(T x) {
  const dvm_u32 infinity = (dvm_u32)dvm_impl_infinity_T();
  const int positive = x.bits == infinity;
  return x.bits == (infinity | 1U << (T_width - 1)) ? -1 : positive;
}

/* Compares the magnitude with infinity. */
T FN_isinf_lanes(T x) {
  return dvm_eq_T(dvm_abs_T(x), dvm_impl_constant_T(dvm_u32_as_f32(0x7f800000)));
}
