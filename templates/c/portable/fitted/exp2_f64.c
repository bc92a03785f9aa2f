/* p(r), for 2^r = 1 + r p(r) with |r| <= 1/2. The fit's error is below 2^-57.2. Made by
 * coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.e9731780488cp-32;
  sum = dvm_fma_rn_T(sum, x, 0x1.e61d4332035bap-28);
  sum = dvm_fma_rn_T(sum, x, 0x1.b52522bc20bcdp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.62bfc6596be6ap-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.ffcbfc6685ee5p-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.4309130f6cbdbp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.5d87fe789e96fp-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b2ab6fb9fda6p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6b08d704a12cp-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.ebfbdff82c5a6p-3);
  return dvm_fma_rn_T(sum, x, 0x1.62e42fefa39efp-1);
}
