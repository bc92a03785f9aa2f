/* p(t^2), for atan(t) = t + t^3 p(t^2) with |t| <= 1/2. The fit's error is below 2^-27.4.
 * Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = -0x1.a43b3p-5f;
  sum = dvm_fma_rn_T(sum, x, 0x1.a01416p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.224ba2p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.997b1ep-3f);
  return dvm_fma_rn_T(sum, x, -0x1.555512p-2f);
}
