/* p(r), for 10^r = 1 + r ln10 + r p(r) with |r| < 0.1506. The fit's error is below 2^-62.1.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.7eaf1p-15;
  sum = dvm_fma_rn_T(sum, x, 0x1.fc0b8p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ea95p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.48977fc6dbcc8p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.4116ae78fe2cep-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.16e4dfd14fc1cp-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.a7ed7085431fp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.1429ffd1d20c6p-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.2bd7609fd969ap+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.0470591de2cacp+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.53524c73cea69p+1);
  return dvm_fma_rn_T(sum, x, -0x1.fac91c9ee1be8p-53);
}
