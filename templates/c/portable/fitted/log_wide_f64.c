/* p(s^2), for 2 atanh(s) = 2 s + 2/3 s^3 + s^5 p(s^2) with |s| < 0.1716. The fit's error is
 * below 2^-73.4. Made by coefficients/log.sollya. */
T FN(T x) {
  T sum = 0x1.eac0bp-4;
  sum = dvm_fma_rn_T(sum, x, 0x1.de3e1p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.11206b2ab382dp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b1364e45ccd6p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.745d1828f182ap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c59755ap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.2492492492f4cp-2);
  return dvm_fma_rn_T(sum, x, 0x1.9999999999996p-2);
}
