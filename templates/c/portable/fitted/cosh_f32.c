/* p(r^2), for cosh(r) = 1 + r^2 p(r^2) with |r| < 0.3466. The fit's error is below 2^-33.2.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.6d5148p-10f;
  sum = dvm_fma_rn_T(sum, x, 0x1.5554e4p-5f);
  return dvm_fma_rn_T(sum, x, 0x1p-1f);
}
