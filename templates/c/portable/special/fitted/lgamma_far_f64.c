/* p(1 / x^2), where p(1 / x^2) / x is what Stirling's formula leaves of lgamma(x), x >= 5/2.
 * The fit's error is below 2^-57.5. Made by coefficients/special/gamma.sollya. */
T FN(T x) {
  T sum = -0x1.0c8295bf86873p+3;
  sum = dvm_fma_rn_T(sum, x, 0x1.4e41a7475574p+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.83a7f9f94512p+2);
  sum = dvm_fma_rn_T(sum, x, 0x1.1b0dbc5c794bep+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.2d992ad2ab629p-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.092a896b61ebep-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.bb00f2ef934bcp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.9de323ce58f16p-8);
  sum = dvm_fma_rn_T(sum, x, -0x1.f5ff7c032d9f3p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.b94bad2de53eap-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.38136f79430a3p-11);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a0184b684ep-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c16c16c124c2p-9);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555555p-4);
}
