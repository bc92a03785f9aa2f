/* p(t - 1/16), for I0(1 / t) = sqrt(t) e^(1 / t + p(t - 1/16)) with t <= 1/8. The fit's error
 * is below 2^-24.7. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.d58b5cp-1f;
  sum = dvm_fma_rn_T(sum, x, 0x1.0453cap-2f);
  sum = dvm_fma_rn_T(sum, x, 0x1.a310a4p-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.3e488ap-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.11ce98p-3f);
  return dvm_fma_rn_T(sum, x, -0x1.d25ccap-1f);
}
