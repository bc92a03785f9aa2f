/* p(r), for 2^r = 1 + r p(r) with |r| <= 1/2. The fit's error is below 2^-57.4. Made by
 * coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.e9731p-32;
  sum = dvm_fma_rn_T(sum, x, 0x1.e6183p-28);
  sum = dvm_fma_rn_T(sum, x, 0x1.b525p-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.62bfc91960928p-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.ffcbfc8992684p-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.4309130e77d2cp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.5d87fe7893d27p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b2ab6fba0156p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6b08d704a168p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.ebfbdff82c5a5p-3);
  return dvm_fma_rn_T(sum, x, 0x1.62e42fefa39efp-1);
}
