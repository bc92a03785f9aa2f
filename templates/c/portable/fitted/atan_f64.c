/* p(t^2), for atan(t) = t + t^3 p(t^2) with |t| <= 1/2. The fit's error is below 2^-57.7.
 * Made by coefficients/trig.sollya. */
T FN(T x) {
  T sum = 0x1.4b83ep-7;
  sum = dvm_fma_rn_T(sum, x, -0x1.c17fcp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.56f5cp-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.a39861140e25dp-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.dfe975388226ep-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.10f31eb6f5287p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b113daf0776ep-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.745cf4c94e617p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c7090cb76dp-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.249249215d704p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.999999999112dp-3);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555516p-2);
}
