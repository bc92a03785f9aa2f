/* p(t), for lgamma(2 + t) = t lgamma_slope + t^2 p(t) with |t| <= 1/2. The fit's error is
 * below 2^-27.7. Made by coefficients/special/gamma.sollya. */
T FN(T x) {
  T sum = 0x1.5b0138p-14f;
  sum = dvm_fma_rn_T(sum, x, -0x1.06754ep-12f);
  sum = dvm_fma_rn_T(sum, x, 0x1.12abc6p-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.375366p-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.7a78f4p-9f);
  sum = dvm_fma_rn_T(sum, x, -0x1.e40adep-8f);
  sum = dvm_fma_rn_T(sum, x, 0x1.513318p-6f);
  sum = dvm_fma_rn_T(sum, x, -0x1.13ep-4f);
  return dvm_fma_rn_T(sum, x, 0x1.4a34ccp-2f);
}
