/* p(1 / x^2), where p(1 / x^2) / x is what Stirling's formula leaves of lgamma(x), x >= 5/2.
 * The fit's error is below 2^-27.5. Made by coefficients/special/gamma.sollya. */
T FN(T x) {
  T sum = -0x1.ab02bcp-12f;
  sum = dvm_fma_rn_T(sum, x, 0x1.96ecp-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c027p-9f);
  return dvm_fma_rn_T(sum, x, 0x1.555554p-4f);
}
