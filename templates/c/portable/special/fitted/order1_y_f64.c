/* p(x^2), for pi/2 Y1(x) = log(x) J1(x) - 1/x + x p(x^2) with x <= 2. The fit's error is
 * below 2^-55.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.f79b4a9bb42dbp-59;
  sum = dvm_fma_rn_T(sum, x, -0x1.adcae3913c27ap-50);
  sum = dvm_fma_rn_T(sum, x, 0x1.d4717b959f2fep-42);
  sum = dvm_fma_rn_T(sum, x, -0x1.86301a04510c3p-34);
  sum = dvm_fma_rn_T(sum, x, 0x1.e2129d15c514dp-27);
  sum = dvm_fma_rn_T(sum, x, -0x1.a291821b5a33dp-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.d802af7a3c53dp-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.303ae729feee5p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.5dadb014541dcp-4);
  return dvm_fma_rn_T(sum, x, -0x1.3b5b6028a83d6p-2);
}
