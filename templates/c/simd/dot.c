/* Dot products of packed lanes. */

/* Two products. */
T FN_dot2(T a, T b, T sum) {
  const dvm_i32 first = (SHORT)a * (BYTE)(b >> H_shift);
  const dvm_i32 second = (SHORT)(a >> 16) * (BYTE)(b >> (H_shift + 8));
  return (T)((dvm_u32)sum + (dvm_u32)(first + second));
}

/* Four products. */
T FN_dot4(T a, T b, T sum) {
  dvm_u32 total = (dvm_u32)sum;
  for (int shift = 0; shift < 32; shift += 8) {
    total += (dvm_u32)((BYTE)(a >> shift) * (BYTE)(b >> shift));
  }
  return (T)total;
}

/* One v_dot4 instruction. */
T FN_dot4_amdgcn(T a, T b, T sum) {
  return BUILTIN(a, b, sum, 0);
}

/* v_dot4_i32_iu8. */
T FN_dot4_mixed_amdgcn(T a, T b, T sum) {
  return (T)__builtin_amdgcn_sudot4(
      T_has_sign, (dvm_i32)a, T_has_sign, (dvm_i32)b, (dvm_i32)sum, 0);
}
