/* A division. */
T FN(T x) {
  return dvm_div_M_T(1, x);
}
