/* One dot instruction. */
T FN(T a, T b, T sum, dvm_bool saturate) {
  return saturate ? BUILTIN(a, b, sum, 1) : BUILTIN(a, b, sum, 0);
}
