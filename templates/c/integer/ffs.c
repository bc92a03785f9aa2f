/* Counts the zeros above the lowest bit. */
dvm_i32 FN(T x) {
  return T_width - dvm_clz_T(x & (0 - x));
}
