/* p(x^2), for pi/2 Y1(x) = log(x) J1(x) - 1/x + x p(x^2) with x <= 2. The fit's error is
 * below 2^-28.6. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.b6cb9p-27f;
  sum = dvm_fma_rn_T(sum, x, -0x1.a0a89p-20f);
  sum = dvm_fma_rn_T(sum, x, 0x1.d7edbp-14f);
  sum = dvm_fma_rn_T(sum, x, -0x1.303a76p-8f);
  sum = dvm_fma_rn_T(sum, x, 0x1.5dadacp-4f);
  return dvm_fma_rn_T(sum, x, -0x1.3b5b6p-2f);
}
