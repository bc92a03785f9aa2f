/* p(r), for 10^r = 1 + r ln10 + r p(r) with |r| < 0.1506. The fit's error is below 2^-62.4.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.7eaf0eb015b0fp-15;
  sum = dvm_fma_rn_T(sum, x, 0x1.fc0ccdd2e9f5p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ea8fd3404272p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.48977f08691afp-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.4116aeb77fc67p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.16e4dfd17eb7p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.a7ed7085255c4p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.1429ffd1d214ep-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.2bd7609fd96ep+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.0470591de2cabp+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.53524c73cea69p+1);
  return dvm_fma_rn_T(sum, x, -0x1.f74f0ec96cbbp-53);
}
