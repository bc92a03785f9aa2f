/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-57.8. Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.5d8e10c326fccp-33;
  sum = dvm_fma_rn_T(sum, x, -0x1.ae5e5402e8afap-26);
  sum = dvm_fma_rn_T(sum, x, 0x1.71de355e8d576p-19);
  sum = dvm_fma_rn_T(sum, x, -0x1.a01a019bf1b83p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f75bp-7);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555548p-3);
}
