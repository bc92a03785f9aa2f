/* p(t^2), for atan(t) = t + t^3 p(t^2) with |t| <= 1/2. The fit's error is below 2^-57.7.
 * Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.4b83dc72b9bd8p-7;
  sum = dvm_fma_rn_T(sum, x, -0x1.c17fb6841076fp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.56f5c01d1b1dfp-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.a39864e2a5774p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.dfe977c65de56p-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.10f31f1da6304p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b113dc14eecfp-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.745cf4cb3976ep-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c7090e8ec7p-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.249249215de3bp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.9999999991142p-3);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555516p-2);
}
