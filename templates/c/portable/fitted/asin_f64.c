/* p(s^2), for asin(s) = s + s^3 p(s^2) with |s| <= 1/2. The fit's error is below 2^-55.9.
 * Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.056d7p-5;
  sum = dvm_fma_rn_T(sum, x, -0x1.09d32p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.3ff49p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.abcfaf42a2b01p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.8ec2ebd18fe06p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6fdc5b39a494p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c6be15a5af4dp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.6e89f446ff92p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1c72c389d565p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.6db6db427b9e2p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.333333336e7f2p-4);
  return dvm_fma_rn_T(sum, x, 0x1.555555555539p-3);
}
