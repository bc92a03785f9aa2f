/* p(x^2), for I1(x) = x/2 (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-29.9.
 * Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.bd354p-50f;
  sum = dvm_fma_rn_T(sum, x, 0x1.2f7e1ap-42f);
  sum = dvm_fma_rn_T(sum, x, 0x1.2c17aap-34f);
  sum = dvm_fma_rn_T(sum, x, 0x1.83cdecp-27f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c20fep-20f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71bbap-14f);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555ap-8f);
  return dvm_fma_rn_T(sum, x, 0x1p-3f);
}
