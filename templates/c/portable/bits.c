/* Tests and changes of a float's bits, the same on every target. */

/* A register move. */
dvm_u32 FN_top(T x) {
  return (dvm_u32)(DVM_BIT_CAST(T_bits, x) >> (T_width - 32));
}

/* A register move. */
T FN_from_top(dvm_u32 top) {
  const T_bits bits = (T_bits)top << (T_width - 32);
  return DVM_BIT_CAST(T, bits);
}

/* Integer arithmetic. */
T FN_power_of_two(dvm_i32 n) {
  return dvm_impl_from_top_T(dvm_impl_top_T(1) + ((dvm_u32)n << (31 - T_exponent_bits)));
}

/* Integer arithmetic on the leading word alone. */
T FN_add_to_exponent(T x, dvm_u32 n) {
  const dvm_u32 top = dvm_impl_top_T(x) + (n << (31 - T_exponent_bits));
  const T_bits rest = DVM_BIT_CAST(T_bits, x) & (((T_bits)1 << (T_width - 32)) - 1);
  const T_bits bits = (T_bits)top << (T_width - 32) | rest;
  return DVM_BIT_CAST(T, bits);
}

/* On a pair of words, since LLVM would make a sum of 64 bits of it. */
T FN_add_to_top_word(T x, dvm_u32 n) {
  typedef dvm_u32 pair __attribute__((vector_size(8)));
  pair words = DVM_BIT_CAST(pair, x);
  words[1] += n << (31 - T_exponent_bits);
  return DVM_BIT_CAST(T, words);
}

/* Two products, of which the first is exact. */
T FN_scale(T x, dvm_i32 n) {
  const T partly = dvm_mul_rn_T(x, dvm_impl_power_of_two_T(n >> 1));
  return dvm_mul_rn_T(partly, dvm_impl_power_of_two_T(n - (n >> 1)));
}

/* Integer arithmetic. */
T FN_flip(T x, dvm_u32 sign) {
  const T_bits bits = DVM_BIT_CAST(T_bits, x) ^ (T_bits)(sign & 0x80000000U) << (T_width - 32);
  return DVM_BIT_CAST(T, bits);
}

/* Integer arithmetic. */
T FN_with_sign(T magnitude, T sign) {
  const T_bits rest = (T_bits)-1 >> 1;
  const T_bits bits =
      (DVM_BIT_CAST(T_bits, magnitude) & rest) | (DVM_BIT_CAST(T_bits, sign) & ~rest);
  return DVM_BIT_CAST(T, bits);
}

/* One instruction, where the masks would be two. */
T FN_with_sign_ptx(T magnitude, T sign) {
  T result;
  DVM_PURE
  __asm__("copysign.{T.ptx} %0, %1, %2;"
      : "={T.ptx_register}"(result)
      : "{T.ptx_register}"(sign), "{T.ptx_register}"(magnitude));
  return result;
}

/* One comparison of the leading bits. */
dvm_i32 FN_is_positive_normal(T x) {
  const T infinity = dvm_impl_signed_T(0, dvm_impl_infinity_T());
  return dvm_impl_within_T(x, DVM_PER_TYPE(T, 0x1p-126f, 0x1p-1022), infinity);
}

/* One comparison of the leading bits. */
dvm_i32 FN_within(T x, T least, T limit) {
  return dvm_impl_top_T(x) - dvm_impl_top_T(least) < dvm_impl_top_T(limit) - dvm_impl_top_T(least);
}

/* The operator. */
dvm_i32 FN_below(T x, T limit) {
  return dvm_impl_fabs_T(x) < limit;
}

/* The leading words order as floats do, and a GPU compares those faster. */
dvm_i32 FN_below_by_top(T x, T limit) {
  return dvm_impl_fabs_f32(dvm_impl_from_top_f32(dvm_impl_top_T(x))) <
      dvm_impl_from_top_f32(dvm_impl_top_T(limit));
}

/* The same, where LLVM cannot take the magnitude by a mask. It costs ptxas no instruction. */
dvm_i32 FN_below_by_top_ptx(T x, T limit) {
  dvm_f32 top = dvm_impl_from_top_f32(dvm_impl_top_T(x));
  DVM_PURE
  __asm__("abs.f32 %0, %0;" : "+f"(top));
  return top < dvm_impl_from_top_f32(dvm_impl_top_T(limit));
}

/* The operator. */
T FN_choose(dvm_i32 condition, T a, T b) {
  return condition ? a : b;
}

/* A mask, since a CPU's compiler would branch on a condition that cannot be predicted. */
T FN_choose_by_mask(dvm_i32 condition, T a, T b) {
  const T_bits other = DVM_BIT_CAST(T_bits, b);
  const T_bits bits = other ^ ((DVM_BIT_CAST(T_bits, a) ^ other) & (0 - (T_bits)(condition != 0)));
  return DVM_BIT_CAST(T, bits);
}
