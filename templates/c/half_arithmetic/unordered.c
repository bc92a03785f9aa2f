/* A comparison, which compilers merge with another of the same values. */
dvm_bool FN(T a, T b) {
  return __builtin_isunordered(dvm_T_to_f32(a), dvm_T_to_f32(b));
}
