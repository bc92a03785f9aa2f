/* Arithmetic on small floats and their pairs. */

/* Through float, between conversions that keep it from being fused. */
T FN_through_float(T a, T b) {
  return dvm_f32_to_T(dvm_impl_bare_OP_f32(dvm_T_to_f32(a), dvm_T_to_f32(b)));
}

/* A fused multiply-add, which nothing else is fused into. */
T FN_add_by_fma(T a, T b) {
  return dvm_fma_T(b, dvm_impl_constant_T(OP_factor), a);
}

/* A fused multiply-add, which nothing else is fused into. */
T FN_mul_by_fma(T a, T b) {
  return dvm_fma_T(a, b, dvm_impl_constant_T(dvm_u32_as_f32(0x80000000)));
}

/* Through double, where a sum that is near a tie is exact. */
T FN_fma_through_double(T a, T b, T c) {
  const dvm_f32 product = dvm_mul_rn_f32(dvm_T_to_f32(a), dvm_T_to_f32(b));
  return dvm_f64_to_T(dvm_add_rn_f64((dvm_f64)product, (dvm_f64)dvm_T_to_f32(c)));
}

/* An estimate in float, and one step that leaves it close enough to round. */
T FN_div_corrected(T a, T b) {
  const dvm_f32 x = dvm_T_to_f32(a);
  const dvm_f32 y = dvm_T_to_f32(b);
  const dvm_f32 inverse = dvm_impl_rough_rcp_f32(y);
  const dvm_f32 rough = x * inverse;
  const dvm_f32 rest = dvm_fma_rn_f32(-rough, y, x);
  /* With a zero or an infinity, the estimate is exact and the rest is zero or a NaN. */
  return dvm_f32_to_T(rest < 0 || rest > 0 ? dvm_fma_rn_f32(rest, inverse, rough) : rough);
}

/* div.full.f32, whose error is too small to reach a tie between two results. */
T FN_div_ptx(T a, T b) {
  dvm_f32 quotient;
  DVM_PURE
  __asm__("div.full.f32 %0, %1, %2;" : "=f"(quotient) : "f"(dvm_T_to_f32(a)), "f"(dvm_T_to_f32(b)));
  return dvm_f32_to_T(quotient);
}

/* Flips the sign bit. */
T FN_neg(T x) {
  const T_bits sign = (T_bits)1 << (L_width - 1);
  const T_bits bits = (T_bits)(DVM_BIT_CAST(T_bits, x) ^ (sign | sign << (T_width - L_width)));
  return DVM_BIT_CAST(T, bits);
}

/* One instruction. Given vectors, LLVM keeps a pair in one register around a loop. */
T FN_ptx_of_two(T a, T b) {
  typedef dvm_u16 lanes __attribute__((ext_vector_type(2)));
  lanes result;
  DVM_PURE
  __asm__("{PTX} %0, %1, %2;"
      : "=r"(result)
      : "r"(DVM_BIT_CAST(lanes, a)), "r"(DVM_BIT_CAST(lanes, b)));
  return DVM_BIT_CAST(T, result);
}

/* One instruction. Given vectors, LLVM keeps a pair in one register around a loop. */
T FN_ptx_of_three(T a, T b, T c) {
  typedef dvm_u16 lanes __attribute__((ext_vector_type(2)));
  lanes result;
  DVM_PURE
  __asm__("{PTX} %0, %1, %2, %3;"
      : "=r"(result)
      : "r"(DVM_BIT_CAST(lanes, a)), "r"(DVM_BIT_CAST(lanes, b)), "r"(DVM_BIT_CAST(lanes, c)));
  return DVM_BIT_CAST(T, result);
}

/* One lane at a time. */
T FN_each_lane(T a, T b) {
  return dvm_make_T(dvm_OP_L(a.x, b.x), dvm_OP_L(a.y, b.y));
}

/* Four fused multiply-adds. */
T FN_cmadd(T a, T b, T c) {
  const T partial = dvm_fma_T(dvm_splat_T(a.x), b, c);
  return dvm_fma_T(dvm_make_T(dvm_neg_L(a.y), a.y), dvm_make_T(b.y, b.x), partial);
}

/* Four fused multiply-adds, in one block so that ptxas can pair them. */
T FN_cmadd_ptx(T a, T b, T c) {
  dvm_u32 result;
  DVM_PURE
  __asm__("{ .reg .b16 ax, ay, bx, by, x, y;"
          " mov.b32 {ax, ay}, %1; mov.b32 {bx, by}, %2; mov.b32 {x, y}, %3;"
          " fma.rn.{T.lane.ptx} x, ax, bx, x; fma.rn.{T.lane.ptx} y, ax, by, y;"
          " fma.rn.{T.lane.ptx} y, ay, bx, y; neg.{T.lane.ptx} ay, ay; fma.rn.{T.lane.ptx} x, ay, "
          "by, x;"
          " mov.b32 %0, {x, y}; }"
      : "=r"(result)
      : "r"(DVM_BIT_CAST(dvm_u32, a)), "r"(DVM_BIT_CAST(dvm_u32, b)),
      "r"(DVM_BIT_CAST(dvm_u32, c)));
  return DVM_BIT_CAST(T, result);
}

/* An exact product, and a sum that is rounded down and up. */
W FN_odd_fma(W a, W b, W c) {
  const W product = dvm_mul_rn_W(a, b);
  const W below = dvm_add_rd_W(product, c);
  return DVM_BIT_CAST(W_bits, below) & 1 ? below : dvm_add_ru_W(product, c);
}
