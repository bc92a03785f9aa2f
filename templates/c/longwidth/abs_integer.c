/* Plain C, which compilers match to their absolute value. */
T FN(T x) {
  return (T)(x < 0 ? 0 - (T_bits)x : (T_bits)x);
}
