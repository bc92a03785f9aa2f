/* An empty instruction. */
T FN(T x) {
  HELD held = DVM_BIT_CAST(HELD, x);
  __asm__("" : "+{REGISTER}"(held));
  return DVM_BIT_CAST(T, held);
}
