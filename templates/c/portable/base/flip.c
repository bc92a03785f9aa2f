/* Integer arithmetic. */
T FN(T x, dvm_u32 sign) {
  const T_bits bits = DVM_BIT_CAST(T_bits, x) ^ (T_bits)(sign & 0x80000000U) << (T_width - 32);
  return DVM_BIT_CAST(T, bits);
}
