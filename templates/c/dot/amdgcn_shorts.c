/* One dot instruction. */
T FN(T a, T b, T sum, dvm_bool saturate) {
  typedef D_short lanes __attribute__((ext_vector_type(2)));
  const lanes x = DVM_BIT_CAST(lanes, a);
  const lanes y = DVM_BIT_CAST(lanes, b);
  return saturate ? BUILTIN(x, y, sum, 1) : BUILTIN(x, y, sum, 0);
}
