/* A comparison, which a NaN fails. */
T FN(T x, T limit) {
  return x > limit ? limit : x;
}
