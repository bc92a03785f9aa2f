/* p(e), for (1 - e)^(-1/3) with |e| < 0.107. The fit's error is below 2^-18.6. Made by
 * coefficients/roots.sollya. */
T FN(T x) {
  T sum = 0x1.65d6e8p-3f;
  sum = dvm_fma_rn_T(sum, x, 0x1.ca841cp-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.5553cap-2f);
  return dvm_fma_rn_T(sum, x, 0x1.ffffbp-1f);
}
