/* p(x^2), for I0(x) = (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below 2^-59.4. Made
 * by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.1b6e7a605b3ccp-110;
  sum = dvm_fma_rn_T(sum, x, 0x1.11a45347ada01p-101);
  sum = dvm_fma_rn_T(sum, x, 0x1.f2350aa531808p-92);
  sum = dvm_fma_rn_T(sum, x, 0x1.40b293a41e00ap-82);
  sum = dvm_fma_rn_T(sum, x, 0x1.69e43074693bfp-73);
  sum = dvm_fma_rn_T(sum, x, 0x1.55ff8186972a4p-64);
  sum = dvm_fma_rn_T(sum, x, 0x1.0b31500791de6p-55);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a41902116ep-47);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a441995459p-39);
  sum = dvm_fma_rn_T(sum, x, 0x1.02e85c07353aap-31);
  sum = dvm_fma_rn_T(sum, x, 0x1.23456789be28dp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c71b4b1p-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c71c7b9p-12);
  sum = dvm_fma_rn_T(sum, x, 0x1.ffffffffffffcp-7);
  return dvm_fma_rn_T(sum, x, 0x1p-2);
}
