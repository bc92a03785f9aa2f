/* p(t - 1/4), for |J0 + iY0|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-24.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.02bdb4p+0f;
  sum = dvm_fma_rn_T(sum, x, 0x1.fc6002p-1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.2b3214p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0c7814p-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.0721a4p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.69337ep-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6fc48ap-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fcc48p-5f);
  return dvm_fma_rn_T(sum, x, -0x1.d64278p-5f);
}
