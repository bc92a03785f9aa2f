/* p(r), for e^r - 1 = r + r^2 / 2 + r^3 p(r) with |r| < 0.3466. The fit's error is below
 * 2^-30.8. Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.a22dc6p-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.6d4118p-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.11100cp-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.5554f2p-5f);
  return dvm_fma_rn_T(sum, x, 0x1.555556p-3f);
}
