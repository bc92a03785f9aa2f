/* p(x^2), for I1(x) = x/2 (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below 2^-61.3.
 * Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.177909163b9bfp-114;
  sum = dvm_fma_rn_T(sum, x, 0x1.274d58b9d78eap-105);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c07d684cac69p-95);
  sum = dvm_fma_rn_T(sum, x, 0x1.8adacca7a4b22p-86);
  sum = dvm_fma_rn_T(sum, x, 0x1.e27fdbd63c46p-77);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1743bd525e7ap-68);
  sum = dvm_fma_rn_T(sum, x, 0x1.ab820eb82f1f4p-59);
  sum = dvm_fma_rn_T(sum, x, 0x1.2c97574906c26p-50);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a440f20c21p-42);
  sum = dvm_fma_rn_T(sum, x, 0x1.27e4fb7679e35p-34);
  sum = dvm_fma_rn_T(sum, x, 0x1.845c8a0cf498ap-27);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c16c1634ep-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c71c773p-14);
  sum = dvm_fma_rn_T(sum, x, 0x1.5555555555554p-8);
  return dvm_fma_rn_T(sum, x, 0x1p-3);
}
