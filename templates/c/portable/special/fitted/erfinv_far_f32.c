/* p(log(w) - 3), for erfcinv(e^-w)^2 = w - p(log(w) - 3) with 5.6 < w < 104. The fit's error
 * is below 2^-22.4. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = 0x1.8a0f56p-21f;
  sum = dvm_fma_rn_T(sum, x, 0x1.10bbecp-16f);
  sum = dvm_fma_rn_T(sum, x, -0x1.465ae6p-13f);
  sum = dvm_fma_rn_T(sum, x, 0x1.4377e2p-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0e16f2p-10f);
  sum = dvm_fma_rn_T(sum, x, -0x1.1db1ap-9f);
  sum = dvm_fma_rn_T(sum, x, 0x1.08163cp-1f);
  return dvm_fma_rn_T(sum, x, 0x1.05b8b6p+1f);
}
