/* Clears the sign bit. */
T FN(T x) {
  const T_bits magnitude = DVM_BIT_CAST(T_bits, x) & (((T_bits)1 << (T_width - 1)) - 1);
  return DVM_BIT_CAST(T, magnitude);
}
