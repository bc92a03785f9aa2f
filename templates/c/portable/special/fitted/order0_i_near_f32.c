/* p(x^2), for I0(x) = (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-28.1. Made
 * by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.059acp-46f;
  sum = dvm_fma_rn_T(sum, x, 0x1.2535b6p-39f);
  sum = dvm_fma_rn_T(sum, x, 0x1.08731p-31f);
  sum = dvm_fma_rn_T(sum, x, 0x1.228318p-24f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c73a1ap-18f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71a12p-12f);
  sum = dvm_fma_rn_T(sum, x, 0x1.000016p-6f);
  return dvm_fma_rn_T(sum, x, 0x1.fffffep-3f);
}
