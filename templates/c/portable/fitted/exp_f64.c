/* p(r), for e^r = 1 + r + r^2 p(r) with |r| < 0.3466. The fit's error is below 2^-57.8. Made
 * by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.ad92fp-26;
  sum = dvm_fma_rn_T(sum, x, 0x1.28ae3p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.71df2p-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a0199933af25ap-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01297d1cdp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c184834e5p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.11111111287c6p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.5555555550692p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555555554f5p-3);
  return dvm_fma_rn_T(sum, x, 0x1.000000000000ap-1);
}
