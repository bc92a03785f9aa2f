/* An empty instruction. */
T FN(T x) {
  T_bits bits = DVM_BIT_CAST(T_bits, x);
  __asm__("" : "+v"(bits));
  return DVM_BIT_CAST(T, bits);
}
