/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 2. The fit's error is below
 * 2^-30.7. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = -0x1.ad928cp-26f;
  sum = dvm_fma_rn_T(sum, x, 0x1.726e0ep-19f);
  sum = dvm_fma_rn_T(sum, x, -0x1.a0212p-13f);
  sum = dvm_fma_rn_T(sum, x, 0x1.11113p-7f);
  return dvm_fma_rn_T(sum, x, -0x1.555556p-3f);
}
