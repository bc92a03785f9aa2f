/* p(r), for e^r - 1 = r + r^2 / 2 + r^3 p(r) with |r| < 0.3466. The fit's error is below
 * 2^-61.4. Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.1f042p-29;
  sum = dvm_fma_rn_T(sum, x, 0x1.af5f5p-26);
  sum = dvm_fma_rn_T(sum, x, 0x1.27e52p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.71ddf7fa8b63ep-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01885ad49p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01b00ae79p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c16c1be15p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f64ap-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.555555555554ap-5);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555559p-3);
}
