/* p(e), for (1 - e)^(-1/2) with |e| < 0.07. The fit's error is below 2^-15.1. Made by
 * coefficients/roots.sollya. */
T FN(T x) {
  T sum = 0x1.81548ap-2f;
  sum = dvm_fma_rn_T(sum, x, 0x1.009702p-1f);
  return dvm_fma_rn_T(sum, x, 0x1.ffffe8p-1f);
}
