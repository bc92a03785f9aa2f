/* p(s^2), for asin(s) = s + s^3 p(s^2) with |s| <= 1/2. The fit's error is below 2^-27.6.
 * Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.5959aap-5f;
  sum = dvm_fma_rn_T(sum, x, 0x1.8c415ap-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.747b72p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.330206p-4f);
  return dvm_fma_rn_T(sum, x, 0x1.5555c8p-3f);
}
