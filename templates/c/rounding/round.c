/* Truncates, then steps by the remainder, which is exact. */
T FN(T x) {
  const T whole = dvm_trunc_T(x);
  const T rest = x - whole;
  if (rest >= (T)0.5) {
    return whole + 1;
  }
  return rest <= (T)-0.5 ? whole - 1 : whole;
}
