/* Term 2 of the logarithm of Debye's series. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.4p-2;
  sum = dvm_fma_rn_T(sum, x, 0x1.8p-2);
  return dvm_fma_rn_T(sum, x, 0x1p-4);
}
