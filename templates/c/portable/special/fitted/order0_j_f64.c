/* p(x^2), for J0(x) = (1 - x^2 / 4 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-62.4. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.00cccdb5b66dcp-55;
  sum = dvm_fma_rn_T(sum, x, 0x1.51e7e76a3e3dap-47);
  sum = dvm_fma_rn_T(sum, x, -0x1.522967839793bp-39);
  sum = dvm_fma_rn_T(sum, x, 0x1.02e85a754df3dp-31);
  sum = dvm_fma_rn_T(sum, x, -0x1.234567869514fp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c716af8p-18);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71c71c71c6e2p-12);
  return dvm_fma_rn_T(sum, x, 0x1p-6);
}
