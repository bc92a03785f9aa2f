/* p(x^2), for pi/2 Y0(x) = log(x) J0(x) + p(x^2) with x <= 2. The fit's error is below
 * 2^-60.6. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.760d90b8e1cd1p-54;
  sum = dvm_fma_rn_T(sum, x, -0x1.de866f9414528p-46);
  sum = dvm_fma_rn_T(sum, x, 0x1.c9ff7bd99f39ap-38);
  sum = dvm_fma_rn_T(sum, x, -0x1.4c2b66f74bd15p-30);
  sum = dvm_fma_rn_T(sum, x, 0x1.5d6b139810775p-23);
  sum = dvm_fma_rn_T(sum, x, -0x1.f47476966f0efp-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.bb90e85deb283p-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.9dadb014541d2p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.1dadb014541ebp-2);
  return dvm_fma_rn_T(sum, x, -0x1.dadb014541eb2p-4);
}
