/* p(r), for e^r = 1 + r + r^2 p(r) with |r| < 0.3466. The fit's error is below 2^-28.1. Made
 * by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.694c8ep-10f;
  sum = dvm_fma_rn_T(sum, x, 0x1.12397ep-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.555a26p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.555492p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.fffffap-2f);
}
