/* p(r^2), for sinh(r) = r + r^3 p(r^2) with |r| < 0.3466. The fit's error is below 2^-58.9.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.af5f2p-26;
  sum = dvm_fma_rn_T(sum, x, 0x1.71dep-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01a8c9e3fp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111111162p-7);
  return dvm_fma_rn_T(sum, x, 0x1.555555555554fp-3);
}
