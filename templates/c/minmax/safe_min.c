/* Tests the sign, then compares as unsigned. */
T FN(T a, U b) {
  return a < 0 ? a : (T)dvm_min_U((U)a, b);
}
