/* A mask, since a CPU's compiler would branch on a condition that cannot be predicted. */
T FN(dvm_i32 condition, T a, T b) {
  const T_bits other = DVM_BIT_CAST(T_bits, b);
  const T_bits bits = other ^ ((DVM_BIT_CAST(T_bits, a) ^ other) & (0 - (T_bits)(condition != 0)));
  return DVM_BIT_CAST(T, bits);
}
