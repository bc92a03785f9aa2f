/* Two comparisons. */
dvm_bool FN(T x, T y) {
  return x < y || x > y;
}
