/* Tests the sign, then compares as unsigned. */
U FN(T a, U b) {
  return a < 0 ? b : dvm_max_U((U)a, b);
}
