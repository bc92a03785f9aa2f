/* p(s^2), for 2 atanh(s) = 2 s + 2/3 s^3 + s^5 p(s^2) with |s| < 0.1716. The fit's error is
 * below 2^-36.7. Made by coefficients/log.sollya. */
T FN(T x) {
  T sum = 0x1.dfa11ep-3f;
  sum = dvm_fma_rn_T(sum, x, 0x1.24528p-2f);
  return dvm_fma_rn_T(sum, x, 0x1.999ap-2f);
}
