/* Floats as bit patterns. */

/* Clears the sign bit. */
T FN_abs(T x) {
  const T_bits magnitude = DVM_BIT_CAST(T_bits, x) & (((T_bits)1 << (T_width - 1)) - 1);
  return DVM_BIT_CAST(T, magnitude);
}

/* fabs of a volatile copy. If it sees that a double was an integer, gcc 12 can lose the upper word.
 */
dvm_f64 FN_abs_hidden(dvm_f64 x) {
  const volatile dvm_f64 hidden = x;
  return __builtin_fabs(hidden);
}

/* Compares the bits, which no floating-point flag can assume away. */
dvm_i32 FN_is_nan(T x) {
  const T_bits infinity = (((T_bits)1 << T_exponent_bits) - 1) << T_fraction_bits;
  const T_bits magnitude = ((T_bits)1 << (T_width - 1)) - 1;
  return (DVM_BIT_CAST(T_bits, x) & magnitude) > infinity;
}

/* Every bit but the sign, as NVIDIA's is. */
T FN_nan(void) {
  return dvm_impl_signed_T(0, ((dvm_u64)1 << (T_width - 1)) - 1);
}

/* Joins the two. */
T FN_signed(dvm_i32 negative, dvm_u64 magnitude) {
  const T_bits bits = (T_bits)((dvm_u64)negative << (T_width - 1) | magnitude);
  return DVM_BIT_CAST(T, bits);
}

/* Adds just under half a unit, and the rest of the half only where the result would be odd. */
T FN_shift_rn(T value, dvm_i32 shift) {
  const T tie = (T)1 << (shift - 1);
  return (value + (tie - 1) + ((value >> shift) & 1)) >> shift;
}

/* A register move. */
dvm_i32 FN_word_of_double(dvm_f64 x) {
  return (dvm_i32)(DVM_BIT_CAST(dvm_u64, x) >> H_shift);
}

/* Register moves. */
dvm_f64 FN_double_of_words(dvm_i32 high, dvm_i32 low) {
  const dvm_u64 bits = (dvm_u64)high << 32 | (dvm_u32)low;
  return DVM_BIT_CAST(dvm_f64, bits);
}

/* A move. LLVM would store from the double's own register, and ptxas 13.0 then converts its value.
 */
dvm_i32 FN_low_word_ptx(dvm_f64 x) {
  dvm_i32 word;
  DVM_PURE
  __asm__("{ .reg .b32 high; mov.b64 {%0, high}, %1; }" : "=r"(word) : "d"(x));
  return word;
}
