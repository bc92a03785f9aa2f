/* p(x - 1), for erf(x) = 1 - e^(p(x - 1) - x^2) with 7/8 <= x <= 4. The fit's error is below
 * 2^-27.7. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = 0x1.a338ep-13f;
  sum = dvm_fma_rn_T(sum, x, -0x1.ed822cp-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.46aecep-7f);
  sum = dvm_fma_rn_T(sum, x, -0x1.545c8p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.41516p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.4726c8p-1f);
  return dvm_fma_rn_T(sum, x, -0x1.b2ff7ep-1f);
}
