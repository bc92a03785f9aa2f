/* p(r^2), for cos(r) = 1 - r^2 / 2 + r^4 p(r^2) up to just over pi / 4. The fit's error is
 * below 2^-32.8. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.99e512p-16f;
  sum = dvm_fma_rn_T(sum, x, -0x1.6c0c22p-10f);
  return dvm_fma_rn_T(sum, x, 0x1.55554ap-5f);
}
