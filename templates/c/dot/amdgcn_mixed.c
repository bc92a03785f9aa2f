/* One dot instruction, which is told the signs of its operands. */
T FN(T a, T b, T sum, dvm_bool saturate) {
  return saturate ? BUILTIN(1, a, 1, b, sum, 1) : BUILTIN(1, a, 1, b, sum, 0);
}
