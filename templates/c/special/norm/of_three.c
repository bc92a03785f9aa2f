/* Four coordinates, of which one is 0.
 * Measured error: 1.9 ulp. */
T FN(T a, T b, T c) {
  return dvm_portable_FOUR_T(a, b, c, 0);
}
