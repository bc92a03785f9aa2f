/* p(r^2), for sinh(r) = r + r^3 p(r^2) with |r| < 0.3466. The fit's error is below 2^-61.6.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.af5f2p-26;
  sum = dvm_fma_rn_T(sum, x, 0x1.71ddf819d57bep-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01affeb51p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f65fp-7);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555559p-3);
}
