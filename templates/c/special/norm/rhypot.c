/* Four coordinates, of which two are 0.
 * Measured error: 1.7 ulp. */
T FN(T x, T y) {
  return dvm_portable_rnorm4d_T(x, y, 0, 0);
}
