/* Compares the bits. */
dvm_bool FN(T x, T y) {
  return dvm_isnan_T(x) || dvm_isnan_T(y);
}
