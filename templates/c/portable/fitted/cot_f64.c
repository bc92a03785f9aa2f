/* p(r^2), for r cot(r) = 1 - r^2 third + r^2 p(r^2) up to just over pi / 4. The fit's error
 * is below 2^-57.2. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = -0x1.aa51bda93afe8p-29;
  sum = dvm_fma_rn_T(sum, x, -0x1.6949a1d581e9ap-26);
  sum = dvm_fma_rn_T(sum, x, -0x1.d8c1d4faecf3ep-23);
  sum = dvm_fma_rn_T(sum, x, -0x1.2272d25c1a928p-19);
  sum = dvm_fma_rn_T(sum, x, -0x1.66a9690f20811p-16);
  sum = dvm_fma_rn_T(sum, x, -0x1.bbd776c447462p-13);
  sum = dvm_fma_rn_T(sum, x, -0x1.1566abc3b11acp-9);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c16c16c11756p-6);
  return dvm_fma_rn_T(sum, x, -0x1.5b596d88e5dbcp-50);
}
