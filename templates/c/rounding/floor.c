/* Truncates, then steps down. */
T FN(T x) {
  const T whole = dvm_trunc_T(x);
  return whole > x ? whole - 1 : whole;
}
