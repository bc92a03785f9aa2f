/* Dot products of small vectors. */

/* Shifts, which compilers see through. */
T FN_pack_2(V vector) {
  return (T)((dvm_u32)(dvm_u16)vector.y << 16 | (dvm_u16)vector.x);
}

/* Shifts, which compilers see through. */
T FN_pack_4(V vector) {
  return (T)((dvm_u32)(dvm_u8)vector.w << 24 | (dvm_u32)(dvm_u8)vector.z << 16 |
      (dvm_u32)(dvm_u8)vector.y << 8 | (dvm_u8)vector.x);
}

/* Sums the products in 64 bits. */
T FN_integer(T a, T b, T sum, dvm_bool saturate) {
  dvm_i64 total = sum;
  for (int above = 0; above < 32; above += N_lane) {
    const dvm_i64 x = (T)((dvm_u32)a << above) >> (32 - N_lane);
    total += x * ((T)((dvm_u32)b << above) >> (32 - N_lane));
  }
  const dvm_i64 largest = 0xffffffffU >> T_has_sign;
  return (T)(saturate ? dvm_max_i64(dvm_min_i64(total, largest), largest - 0xffffffffU) : total);
}

/* Two fused multiply-adds; AMD's own instruction does not say how it rounds. */
dvm_f32 FN_halves(dvm_f16x2 a, dvm_f16x2 b, dvm_f32 sum, dvm_bool saturate) {
  sum = dvm_fma_rn_f32(dvm_f16_to_f32(a.x), dvm_f16_to_f32(b.x), sum);
  sum = dvm_fma_rn_f32(dvm_f16_to_f32(a.y), dvm_f16_to_f32(b.y), sum);
  return saturate ? dvm_min_f32(dvm_max_f32(sum, 0), 1) : sum;
}

/* One dot instruction. */
T FN_amdgcn(T a, T b, T sum, dvm_bool saturate) {
  return saturate ? BUILTIN(a, b, sum, 1) : BUILTIN(a, b, sum, 0);
}

/* One dot instruction, which is told the signs of its operands. */
T FN_amdgcn_mixed(T a, T b, T sum, dvm_bool saturate) {
  return saturate ? BUILTIN(1, a, 1, b, sum, 1) : BUILTIN(1, a, 1, b, sum, 0);
}

/* One dot instruction. */
T FN_amdgcn_shorts(T a, T b, T sum, dvm_bool saturate) {
  typedef D_short lanes __attribute__((ext_vector_type(2)));
  const lanes x = DVM_BIT_CAST(lanes, a);
  const lanes y = DVM_BIT_CAST(lanes, b);
  return saturate ? BUILTIN(x, y, sum, 1) : BUILTIN(x, y, sum, 0);
}
