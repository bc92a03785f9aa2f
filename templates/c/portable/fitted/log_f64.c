/* p(s^2), for 2 atanh(s) = 2 s + s^3 p(s^2) with |s| < 0.1716. The fit's error is below
 * 2^-59.4. Made by coefficients/log.sollya. */
T FN(T x) {
  T sum = 0x1.2f042p-3;
  sum = dvm_fma_rn_T(sum, x, 0x1.39a1ep-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.74663d39082a8p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c521314b48p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.24924941e294p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.999999997ff0ap-2);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555592p-1);
}
