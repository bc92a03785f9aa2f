/* Integer arithmetic. */
T FN(T magnitude, T sign) {
  const T_bits rest = (T_bits)-1 >> 1;
  const T_bits bits =
      (DVM_BIT_CAST(T_bits, magnitude) & rest) | (DVM_BIT_CAST(T_bits, sign) & ~rest);
  return DVM_BIT_CAST(T, bits);
}
