/* p(r^2), for cosh(r) = 1 + r^2 p(r^2) with |r| < 0.3466. The fit's error is below 2^-58.0.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.28af7p-22;
  sum = dvm_fma_rn_T(sum, x, 0x1.a0199796856f3p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c1853c0e1p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.555555555026ap-5);
  return dvm_fma_rn_T(sum, x, 0x1.000000000000bp-1);
}
