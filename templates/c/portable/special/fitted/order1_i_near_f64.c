/* p(x^2), for I1(x) = x/2 (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-60.8.
 * Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.6f9b6f9bf81ap-95;
  sum = dvm_fma_rn_T(sum, x, 0x1.78e580c9384aap-86);
  sum = dvm_fma_rn_T(sum, x, 0x1.e4acc3ba054ffp-77);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1493b1ea34ap-68);
  sum = dvm_fma_rn_T(sum, x, 0x1.ab84497c71871p-59);
  sum = dvm_fma_rn_T(sum, x, 0x1.2c974305edd63p-50);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a450ae6206p-42);
  sum = dvm_fma_rn_T(sum, x, 0x1.27e4fb6e4a978p-34);
  sum = dvm_fma_rn_T(sum, x, 0x1.845c8a0d4bf87p-27);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c16c140cp-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c71c852p-14);
  sum = dvm_fma_rn_T(sum, x, 0x1.5555555555552p-8);
  return dvm_fma_rn_T(sum, x, 0x1p-3);
}
