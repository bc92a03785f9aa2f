/* p(e), for (1 - e)^(-1/3) with |e| < 0.107. The fit's error is below 2^-31.8. Made by
 * coefficients/roots.sollya. */
T FN(T x) {
  T sum = 0x1.cf8aa2ade3b7fp-4;
  sum = dvm_fma_rn_T(sum, x, 0x1.03d204bd67114p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.26f203b32393cp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.61f38a36a5b9ep-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c773d5c08cp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555675d949ep-2);
  return dvm_fma_rn_T(sum, x, 0x1.ffffffffdc9e6p-1);
}
