/* p(x^2), for J0(x) = (1 - x^2 / 4 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-29.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.1387f4p-24f;
  sum = dvm_fma_rn_T(sum, x, 0x1.c68044p-18f);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71a7ep-12f);
  return dvm_fma_rn_T(sum, x, 0x1.fffffep-7f);
}
