/* The shared bits, and half of the others. */
T FN(T a, T b) {
  return (a & b) + ((a ^ b) >> 1);
}
