/* p(t - 3/32), for I0(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-24.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.7062eep+0f;
  sum = dvm_fma_rn_T(sum, x, 0x1.7d9766p+0f);
  sum = dvm_fma_rn_T(sum, x, 0x1.cd269ap-2f);
  sum = dvm_fma_rn_T(sum, x, 0x1.257eeep-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c75fep-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c705cp-3f);
  return dvm_fma_rn_T(sum, x, -0x1.d02ec8p-1f);
}
