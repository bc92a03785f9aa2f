/* p(t - 1/4), for |J1 + iY1|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-24.3. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.11bce2p+0f;
  sum = dvm_fma_rn_T(sum, x, -0x1.527e9cp+0f);
  sum = dvm_fma_rn_T(sum, x, 0x1.05258ap-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.f991aep-6f);
  sum = dvm_fma_rn_T(sum, x, -0x1.76df6cp-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.4a4e8ap-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.fb4a0ep-5f);
  sum = dvm_fma_rn_T(sum, x, -0x1.14756cp-4f);
  return dvm_fma_rn_T(sum, x, 0x1.6b9a4p-3f);
}
