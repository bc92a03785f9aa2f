/* p(r^2), for r cot(r) = 1 - r^2 third + r^2 p(r^2) up to just over pi / 4. The fit's error
 * is below 2^-57.1. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = -0x1.aa51cp-29;
  sum = dvm_fma_rn_T(sum, x, -0x1.6949ap-26);
  sum = dvm_fma_rn_T(sum, x, -0x1.d8c1dp-23);
  sum = dvm_fma_rn_T(sum, x, -0x1.2272d30f00ef4p-19);
  sum = dvm_fma_rn_T(sum, x, -0x1.66a968fc2c26ep-16);
  sum = dvm_fma_rn_T(sum, x, -0x1.bbd776c542dbep-13);
  sum = dvm_fma_rn_T(sum, x, -0x1.1566abc3adc91p-9);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c16c16c117ffp-6);
  return dvm_fma_rn_T(sum, x, -0x1.5562c16658f64p-50);
}
