/* p(x^2), for I1(x) = x/2 (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below 2^-28.2.
 * Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.8f4294p-58f;
  sum = dvm_fma_rn_T(sum, x, 0x1.a1bcdcp-51f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6963d8p-42f);
  sum = dvm_fma_rn_T(sum, x, 0x1.2489e6p-34f);
  sum = dvm_fma_rn_T(sum, x, 0x1.84ece4p-27f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c093p-20f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71db8p-14f);
  sum = dvm_fma_rn_T(sum, x, 0x1.55554ap-8f);
  return dvm_fma_rn_T(sum, x, 0x1p-3f);
}
