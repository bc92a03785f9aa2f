/* p(t - 3/32), for I1(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-25.3. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.233ec2p+2f;
  sum = dvm_fma_rn_T(sum, x, -0x1.2ebfc8p+1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.71f66ep-1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.39841p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.feef9ep-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.a957f6p-2f);
  return dvm_fma_rn_T(sum, x, -0x1.e96b6cp-1f);
}
