/* p(x^2), for J1(x) = x/2 (1 - x^2 / 8 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-61.5. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.998588a5534bep-59;
  sum = dvm_fma_rn_T(sum, x, 0x1.2c51a39f24253p-50);
  sum = dvm_fma_rn_T(sum, x, -0x1.52292334f1831p-42);
  sum = dvm_fma_rn_T(sum, x, 0x1.27e4f8ca42226p-34);
  sum = dvm_fma_rn_T(sum, x, -0x1.845c8a05a429p-27);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c16c0c411p-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71c71c71c64p-14);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555555p-8);
}
