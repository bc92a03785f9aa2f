/* Tests the sign, then compares as unsigned. */
R FN(U a, T b) {
  return dvm_safe_M_T_U(b, a);
}
