/* The reciprocal of the cube root.
 * Measured error: 1.8 ulp. */
T FN(T x) {
  return dvm_rcp_rn_T(dvm_portable_cbrt_T(x));
}
