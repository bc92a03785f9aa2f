/* p(f), for log(1 + f) = f - f^2 / 2 + f^3 p(f) with -0.293 < f < 0.4143. The fit's error is
 * below 2^-26.6. Made by coefficients/log.sollya. */
T FN(T x) {
  T sum = -0x1.4c628cp-4f;
  sum = dvm_fma_rn_T(sum, x, 0x1.0ae6ep-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0c0eb4p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.21cd2cp-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.548186p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.99b034p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.000216p-2f);
  return dvm_fma_rn_T(sum, x, 0x1.55552ep-2f);
}
