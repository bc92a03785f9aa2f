/* p(e), for (1 - e)^(-1/3) with |e| < 0.107. The fit's error is below 2^-31.8. Made by
 * coefficients/roots.sollya. */
T FN(T x) {
  T sum = 0x1.cf8aap-4;
  sum = dvm_fma_rn_T(sum, x, 0x1.03d2p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.26f203b6331c8p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.61f38a4a6bc72p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c773d628aap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555675cff6ep-2);
  return dvm_fma_rn_T(sum, x, 0x1.ffffffffdc9b2p-1);
}
