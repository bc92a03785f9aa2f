/* Term 1 of the logarithm of Debye's series. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  const T sum = 0x1.aaaaaaaaaaaabp-3;
  return dvm_fma_rn_T(sum, x, 0x1p-3);
}
