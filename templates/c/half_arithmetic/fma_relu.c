/* Then a maximum with zero. */
T FN(T a, T b, T c) {
  return dvm_maximum_T(dvm_fma_T(a, b, c), dvm_f32_to_T(0));
}
