/* p(e), for (1 - e)^(-1/2) with |e| < 0.07. The fit's error is below 2^-30.1. Made by
 * coefficients/roots.sollya. */
T FN(T x) {
  T sum = 0x1.fba89p-3;
  sum = dvm_fma_rn_T(sum, x, 0x1.19b4dp-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.3ffedea802c08p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.7fff3230fc68ap-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.0000001610b1ep-1);
  return dvm_fma_rn_T(sum, x, 0x1.00000003968a1p+0);
}
