/* A 128-bit product, which compilers match to their high multiply. */
T FN(T a, T b) {
  return (T)((__uint128_t)a * (__uint128_t)b >> 64);
}
