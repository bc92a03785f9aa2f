/* error The fit's error is below 2^-26.0. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.6c4724p+0f;
  sum = dvm_fma_rn_T(sum, x, 0x1.28fe62p-5f);
  sum = dvm_fma_rn_T(sum, x, -0x1.2c534ep-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.32b13p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.16bac8p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.fedceap-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ec4702p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.66ef34p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0fbcbcp-4f);
  return dvm_fma_rn_T(sum, x, 0x1.769f62p-2f);
}
