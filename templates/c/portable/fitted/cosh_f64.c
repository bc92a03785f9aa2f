/* p(r^2), for cosh(r) = 1 + r^2 p(r^2) with |r| < 0.3466. The fit's error is below 2^-56.0.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.28af7p-22;
  sum = dvm_fma_rn_T(sum, x, 0x1.a0199p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c18c375eap-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.555555554c557p-5);
  return dvm_fma_rn_T(sum, x, 0x1.000000000001dp-1);
}
