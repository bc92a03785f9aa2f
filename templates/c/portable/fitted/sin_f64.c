/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-57.7. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.5d8e1p-33;
  sum = dvm_fma_rn_T(sum, x, -0x1.ae5e5p-26);
  sum = dvm_fma_rn_T(sum, x, 0x1.71de35529bb7bp-19);
  sum = dvm_fma_rn_T(sum, x, -0x1.a01a019bd9b89p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f638p-7);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555547p-3);
}
