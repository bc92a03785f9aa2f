/* p(w - 2), for erfinv(x) = x p(w - 2) with w = -log(1 - x^2) <= 5. The fit's error is below
 * 2^-23.8. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = -0x1.08647ap-27f;
  sum = dvm_fma_rn_T(sum, x, 0x1.f0511p-25f);
  sum = dvm_fma_rn_T(sum, x, 0x1.351572p-22f);
  sum = dvm_fma_rn_T(sum, x, -0x1.419e2p-18f);
  sum = dvm_fma_rn_T(sum, x, 0x1.007f28p-17f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c4630ap-13f);
  sum = dvm_fma_rn_T(sum, x, -0x1.bb9968p-10f);
  sum = dvm_fma_rn_T(sum, x, -0x1.01f02cp-9f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ff8668p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.60912cp+0f);
}
