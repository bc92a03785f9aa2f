/* p(t), for 1 / gamma(1 + t) = 1 + t p(t) with |t| <= 1/2. The fit's error is below 2^-26.7.
 * Made by coefficients/special/gamma.sollya. */
T FN(T x) {
  T sum = -0x1.1a56b4p-10f;
  sum = dvm_fma_rn_T(sum, x, 0x1.d1d664p-8f);
  sum = dvm_fma_rn_T(sum, x, -0x1.3bfabcp-7f);
  sum = dvm_fma_rn_T(sum, x, -0x1.598a82p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.551338p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.5817bcp-5f);
  sum = dvm_fma_rn_T(sum, x, -0x1.4fcf42p-1f);
  return dvm_fma_rn_T(sum, x, 0x1.2788dp-1f);
}
