/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-27.8. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = -0x1.99267ap-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.1106dap-7f);
  return dvm_fma_rn_T(sum, x, -0x1.555544p-3f);
}
