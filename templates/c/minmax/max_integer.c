/* Plain C, which compilers match to their maximum. */
T FN(T a, T b) {
  return a < b ? b : a;
}
