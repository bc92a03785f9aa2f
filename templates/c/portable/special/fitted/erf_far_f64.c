/* p(x - 1), for erf(x) = 1 - e^(p(x - 1) - x^2) with 7/8 <= x <= 6. The fit's error is below
 * 2^-57.1. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = 0x1.938eae8dd33edp-40;
  sum = dvm_fma_rn_T(sum, x, -0x1.4e66719c38a52p-35);
  sum = dvm_fma_rn_T(sum, x, 0x1.ff311d32d136ap-32);
  sum = dvm_fma_rn_T(sum, x, -0x1.dced9cc2d0e46p-29);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ba455d99b133p-26);
  sum = dvm_fma_rn_T(sum, x, -0x1.fed9f64b687dcp-25);
  sum = dvm_fma_rn_T(sum, x, 0x1.e6fe6a3af34ebp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.fad7453d1ca23p-24);
  sum = dvm_fma_rn_T(sum, x, -0x1.1093756c087fdp-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.41964a90012e6p-17);
  sum = dvm_fma_rn_T(sum, x, -0x1.c7645fb8e88a3p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.b8c0506b601e6p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1b4bab85655ap-13);
  sum = dvm_fma_rn_T(sum, x, -0x1.033f69b2c1138p-9);
  sum = dvm_fma_rn_T(sum, x, 0x1.48c9d40ceaeecp-7);
  sum = dvm_fma_rn_T(sum, x, -0x1.5477f09ca5ecep-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.4150fb975c0ecp-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.4726c001b08f6p-1);
  return dvm_fma_rn_T(sum, x, -0x1.b2ff7e4f54542p-1);
}
