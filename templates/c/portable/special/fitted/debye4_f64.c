/* Term 4 of the logarithm of Debye's series. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.1a8p+2;
  sum = dvm_fma_rn_T(sum, x, 0x1.53p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.098p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.1cp+1);
  return dvm_fma_rn_T(sum, x, 0x1.ap-4);
}
