/* p(r^2), for r cot(r) = 1 - r^2 third + r^2 p(r^2) up to just over pi / 4. The fit's error
 * is below 2^-27.3. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = -0x1.04491p-12f;
  sum = dvm_fma_rn_T(sum, x, -0x1.12c268p-9f);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c28e4p-6f);
  return dvm_fma_rn_T(sum, x, 0x1.40d13p-22f);
}
