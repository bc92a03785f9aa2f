/* p(x^2), for I0(x) = (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-57.0. Made
 * by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.48b8c324d28bbp-91;
  sum = dvm_fma_rn_T(sum, x, 0x1.2f5299a4096d5p-82);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c07db6a6360ep-73);
  sum = dvm_fma_rn_T(sum, x, 0x1.55d45a885d26fp-64);
  sum = dvm_fma_rn_T(sum, x, 0x1.0b339c4f10a24p-55);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a163a34a1dp-47);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a465112697p-39);
  sum = dvm_fma_rn_T(sum, x, 0x1.02e85bf346dc7p-31);
  sum = dvm_fma_rn_T(sum, x, 0x1.2345678aadb5dp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c70cf29p-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c71cfd4p-12);
  sum = dvm_fma_rn_T(sum, x, 0x1.fffffffffffb1p-7);
  return dvm_fma_rn_T(sum, x, 0x1.0000000000001p-2);
}
