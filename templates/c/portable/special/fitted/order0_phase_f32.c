/* error The fit's error is below 2^-27.1. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.b5d40ap-1f;
  sum = dvm_fma_rn_T(sum, x, -0x1.3c978cp-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.a78c82p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.499cb4p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.4862p-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.799d3cp-5f);
  sum = dvm_fma_rn_T(sum, x, -0x1.af6ec6p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.b6ceeep-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.8ee2eap-6f);
  return dvm_fma_rn_T(sum, x, -0x1.f1bbbep-4f);
}
