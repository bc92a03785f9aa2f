/* A 64-bit product, which compilers match to their high multiply. */
T FN(T a, T b) {
  return (T)((W)a * (W)b >> 32);
}
