/* A product. */
T FN(T x) {
  return x * BY;
}
