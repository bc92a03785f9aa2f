/* p(x^2), for erf(x) = x + x p(x^2) with |x| < 7/8. The fit's error is below 2^-56.3. Made by
 * coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = -0x1.f0df90df37493p-31;
  sum = dvm_fma_rn_T(sum, x, 0x1.eaeadab1421e3p-27);
  sum = dvm_fma_rn_T(sum, x, -0x1.5e7dc9001ff25p-23);
  sum = dvm_fma_rn_T(sum, x, 0x1.b9d8f9d5f2e89p-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.f4d22d48d6d15p-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.f9a32dd4fbc3ap-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.c02db4805b15ep-11);
  sum = dvm_fma_rn_T(sum, x, 0x1.565bcd1292ecbp-8);
  sum = dvm_fma_rn_T(sum, x, -0x1.b82ce312ae13ap-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.ce2f21a0436e4p-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.812746b0379fep-2);
  return dvm_fma_rn_T(sum, x, 0x1.06eba8214db69p-3);
}
