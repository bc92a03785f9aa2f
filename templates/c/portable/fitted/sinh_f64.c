/* p(r^2), for sinh(r) = r + r^3 p(r^2) with |r| < 0.3466. The fit's error is below 2^-61.6.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.af5f1e887e782p-26;
  sum = dvm_fma_rn_T(sum, x, 0x1.71ddf815823a3p-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01b001d5ep-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f657p-7);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555559p-3);
}
