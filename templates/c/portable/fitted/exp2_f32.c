/* p(r), for 2^r = 1 + r p(r) with |r| <= 1/2. The fit's error is below 2^-28.0. Made by
 * coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.3fa206p-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.5f0b82p-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b30ap-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6af76p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ebfbd8p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.62e43p-1f);
}
