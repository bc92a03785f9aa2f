/* p(e), for (1 - e)^(-1/2) with |e| < 0.07. The fit's error is below 2^-30.1. Made by
 * coefficients/roots.sollya. */
T FN(T x) {
  T sum = 0x1.fba88fb3c2e13p-3;
  sum = dvm_fma_rn_T(sum, x, 0x1.19b4d135c4333p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.3ffedea8d8243p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.7fff322f1d715p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.000000161051ep-1);
  return dvm_fma_rn_T(sum, x, 0x1.0000000396ae4p+0);
}
