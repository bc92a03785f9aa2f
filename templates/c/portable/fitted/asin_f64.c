/* p(s^2), for asin(s) = s + s^3 p(s^2) with |s| <= 1/2. The fit's error is below 2^-55.9.
 * Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.056d6c813a1d3p-5;
  sum = dvm_fma_rn_T(sum, x, -0x1.09d32833a132cp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.3ff4a990b2acep-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.abcf5cd7c4303p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.8ec2fca60444ep-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6fdc1aaa5332p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c6be1a687738p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.6e89f440197a7p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1c72c38fb342p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.6db6db427a4f8p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.333333336e80fp-4);
  return dvm_fma_rn_T(sum, x, 0x1.555555555539p-3);
}
