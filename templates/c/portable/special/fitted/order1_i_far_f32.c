/* p(t - 1/16), for I1(1 / t) = sqrt(t) e^(1 / t + p(t - 1/16)) with t <= 1/8. The fit's error
 * is below 2^-25.4. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.5f4514p+0f;
  sum = dvm_fma_rn_T(sum, x, -0x1.c25244p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.e4fd1cp-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.cb7678p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.9a371ep-2f);
  return dvm_fma_rn_T(sum, x, -0x1.e2e4d6p-1f);
}
