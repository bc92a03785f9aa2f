/* A register move. */
T FN(dvm_u32 top) {
  const T_bits bits = (T_bits)top << (T_width - 32);
  return DVM_BIT_CAST(T, bits);
}
