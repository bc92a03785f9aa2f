/* p(r^2), for cosh(r) = 1 + r^2 p(r^2) with |r| < 0.3466. The fit's error is below 2^-58.0.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.28af73b82f1ap-22;
  sum = dvm_fma_rn_T(sum, x, 0x1.a01997931e2c8p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c1853cf7cp-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.5555555550268p-5);
  return dvm_fma_rn_T(sum, x, 0x1.000000000000bp-1);
}
