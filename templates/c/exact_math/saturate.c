/* Two comparisons. */
T FN(T x) {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}
