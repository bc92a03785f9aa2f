/* p(r^2), for sinh(r) = r + r^3 p(r^2) with |r| < 0.3466. The fit's error is below 2^-34.1.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.a28f48p-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.110fe2p-7f);
  return dvm_fma_rn_T(sum, x, 0x1.555556p-3f);
}
