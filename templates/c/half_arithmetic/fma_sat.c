/* Then a clamp. */
T FN(T a, T b, T c) {
  return dvm_saturate_T(dvm_fma_T(a, b, c));
}
