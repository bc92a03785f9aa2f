/* Truncates, then steps by the remainder, which is exact. */
T FN(T x) {
  const T whole = dvm_trunc_T(x);
  const T rest = x < 0 ? whole - x : x - whole;
  const int even = dvm_trunc_T(whole / 2) == whole / 2;
  if (even ? rest > (T)0.5 : rest >= (T)0.5) {
    return x < 0 ? whole - 1 : whole + 1;
  }
  return whole;
}
