/* The arithmetic on the elements of a matrix. */

/* Two products, which a float holds exactly. */
dvm_f32 FN_small_floats(dvm_f32 sum, dvm_u32 a, dvm_u32 b) {
  for (int shift = 0; shift < 32; shift += 16) {
    const dvm_E x = {(dvm_u16)(a >> shift)};
    const dvm_E y = {(dvm_u16)(b >> shift)};
    sum += dvm_E_to_f32(x) * dvm_E_to_f32(y);
  }
  return sum;
}

/* Only ten bits of each fraction count. */
dvm_f32 FN_tf32(dvm_f32 sum, dvm_u32 a, dvm_u32 b) {
  return sum + dvm_u32_as_f32(a & 0xffffe000U) * dvm_u32_as_f32(b & 0xffffe000U);
}

/* Four or eight products, wrapping. */
dvm_i32 FN_integers(dvm_i32 sum, dvm_u32 a, dvm_u32 b) {
  return (dvm_i32)dvm_DOT_T((T)a, (T)b, (T)sum, 0);
}

/* Counts the bits that differ. */
dvm_i32 FN_xor(dvm_i32 sum, dvm_u32 a, dvm_u32 b) {
  return (dvm_i32)((dvm_u32)sum + (dvm_u32)dvm_popcount_u32(a ^ b));
}

/* Counts the bits that both have. */
dvm_i32 FN_and(dvm_i32 sum, dvm_u32 a, dvm_u32 b) {
  return (dvm_i32)((dvm_u32)sum + (dvm_u32)dvm_popcount_u32(a & b));
}

/* A fused multiply-add. */
dvm_f64 FN_f64(dvm_f64 sum, dvm_f64 a, dvm_f64 b) {
  return dvm_fma_f64(a, b, sum);
}

/* The value itself. */
C_type FN_same(C_type x) {
  return x;
}

/* Adds half of the last place that is kept. */
dvm_f32 FN_round_tf32(dvm_f32 x) {
  const dvm_u32 bits = dvm_f32_as_u32(x);
  const int is_finite = (bits & 0x7f800000U) != 0x7f800000U;
  return dvm_u32_as_f32((is_finite ? bits + 0x1000 : bits) & 0xffffe000U);
}
