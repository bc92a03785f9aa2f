/* p(x^2), for J1(x) = x/2 (1 - x^2 / 8 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-31.5. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.7172aep-27f;
  sum = dvm_fma_rn_T(sum, x, 0x1.6bb106p-20f);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71af2p-14f);
  return dvm_fma_rn_T(sum, x, 0x1.555554p-8f);
}
