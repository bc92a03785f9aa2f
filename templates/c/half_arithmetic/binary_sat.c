/* Then a clamp. */
T FN(T a, T b) {
  return dvm_saturate_T(dvm_OP_T(a, b));
}
