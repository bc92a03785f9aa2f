/* Adds to the bits. */
T FN(T x, dvm_i32 places) {
  const T_bits bits = DVM_BIT_CAST(T_bits, x) + (T_bits)places;
  return DVM_BIT_CAST(T, bits);
}
