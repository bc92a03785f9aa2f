/* A volatile copy. */
T FN(T x) {
  const volatile T hidden = x;
  return hidden;
}
