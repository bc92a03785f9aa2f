/* p(x^2), for pi/2 Y0(x) = log(x) J0(x) + p(x^2) with x <= 2. The fit's error is below
 * 2^-27.6. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.3e866ep-23f;
  sum = dvm_fma_rn_T(sum, x, -0x1.f236b2p-17f);
  sum = dvm_fma_rn_T(sum, x, 0x1.bb7d38p-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.9dad0ep-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.1dadacp-2f);
  return dvm_fma_rn_T(sum, x, -0x1.dadbp-4f);
}
