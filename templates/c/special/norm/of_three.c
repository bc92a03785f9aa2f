/* Four coordinates, of which one is 0. */
T FN(T a, T b, T c) {
  return dvm_portable_FOUR_T(a, b, c, 0);
}
