/* Copies the highest bit downward, and counts what is left. */
dvm_i32 FN(T x) {
  for (int shift = 1; shift < T_width; shift *= 2) {
    x |= x >> shift;
  }
  return T_width - dvm_popcount_T(x);
}
