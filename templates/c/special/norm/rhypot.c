/* Four coordinates, of which two are 0. */
T FN(T x, T y) {
  return dvm_portable_rnorm4d_T(x, y, 0, 0);
}
