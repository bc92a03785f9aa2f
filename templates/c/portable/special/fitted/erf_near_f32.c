/* p(x^2), for erf(x) = x + x p(x^2) with |x| < 7/8. The fit's error is below 2^-26.0. Made by
 * coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = -0x1.440b16p-11f;
  sum = dvm_fma_rn_T(sum, x, 0x1.4979b2p-8f);
  sum = dvm_fma_rn_T(sum, x, -0x1.b6e418p-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ce1fd2p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.8127p-2f);
  return dvm_fma_rn_T(sum, x, 0x1.06eba6p-3f);
}
