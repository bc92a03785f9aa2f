/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 0.98. The fit's error is below 2^-28.0.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = -0x1.8b8fc2p-12f;
  sum = dvm_fma_rn_T(sum, x, 0x1.35751cp-9f);
  sum = dvm_fma_rn_T(sum, x, -0x1.06cb14p-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.60c504p-6f);
  sum = dvm_fma_rn_T(sum, x, -0x1.b97eccp-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.110ce4p-3f);
  return dvm_fma_rn_T(sum, x, -0x1.555542p-2f);
}
