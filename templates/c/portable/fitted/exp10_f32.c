/* p(r), for 10^r = 1 + r ln10 + r p(r) with |r| < 0.1506. The fit's error is below 2^-28.8.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.a6a7e8p-3f;
  sum = dvm_fma_rn_T(sum, x, 0x1.15846cp-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.2bd9b8p+0f);
  sum = dvm_fma_rn_T(sum, x, 0x1.046f68p+1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.53524ap+1f);
  return dvm_fma_rn_T(sum, x, 0x1.693668p-25f);
}
