/* p(x^2), for I0(x) = (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below 2^-26.6. Made
 * by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.05e04ap-54f;
  sum = dvm_fma_rn_T(sum, x, 0x1.a9f504p-48f);
  sum = dvm_fma_rn_T(sum, x, 0x1.715292p-39f);
  sum = dvm_fma_rn_T(sum, x, 0x1.fcf7b6p-32f);
  sum = dvm_fma_rn_T(sum, x, 0x1.24013ap-24f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6f90ep-18f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71ffp-12f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ffffb2p-7f);
  return dvm_fma_rn_T(sum, x, 0x1.000002p-2f);
}
