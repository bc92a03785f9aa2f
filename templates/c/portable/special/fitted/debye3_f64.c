/* Term 3 of the logarithm of Debye's series. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.eb1c71c71c71cp-1;
  sum = dvm_fma_rn_T(sum, x, 0x1.bap+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.a8ccccccccccdp-1);
  return dvm_fma_rn_T(sum, x, 0x1.0aaaaaaaaaaabp-4);
}
