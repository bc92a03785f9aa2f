/* p(r), for e^r = 1 + r + r^2 p(r) with |r| < 0.3466. The fit's error is below 2^-57.8. Made
 * by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.ad92e88f87de4p-26;
  sum = dvm_fma_rn_T(sum, x, 0x1.28adfccab85d4p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.71df18ef7a9d3p-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a019995efb56cp-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a012fee98bp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c18477082p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.1111111126b36p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555555506bcp-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555555554fep-3);
  return dvm_fma_rn_T(sum, x, 0x1.000000000000ap-1);
}
