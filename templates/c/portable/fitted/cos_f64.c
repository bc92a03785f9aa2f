/* p(r^2), for cos(r) = 1 - r^2 / 2 + r^4 p(r^2) up to just over pi / 4. The fit's error is
 * below 2^-63.2. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = -0x1.8fa66p-37;
  sum = dvm_fma_rn_T(sum, x, 0x1.1ee9ep-29);
  sum = dvm_fma_rn_T(sum, x, -0x1.27e4f800b20f9p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a019cb5b9ep-16);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c16c16c152bp-10);
  return dvm_fma_rn_T(sum, x, 0x1.555555555554dp-5);
}
