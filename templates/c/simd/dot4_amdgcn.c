/* One v_dot4 instruction. */
T FN(T a, T b, T sum) {
  return BUILTIN(a, b, sum, 0);
}
