/* Flips the sign bit. */
T FN(T x) {
  const T_bits sign = (T_bits)1 << (L_width - 1);
  const T_bits bits = (T_bits)(DVM_BIT_CAST(T_bits, x) ^ (sign | sign << (T_width - L_width)));
  return DVM_BIT_CAST(T, bits);
}
