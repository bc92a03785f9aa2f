/* Plain C, which compilers match to their minimum. */
T FN(T a, T b) {
  return b < a ? b : a;
}
