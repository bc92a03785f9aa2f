/* All of the bits, less half of those that differ. */
T FN(T a, T b) {
  return (a | b) - ((a ^ b) >> 1);
}
