/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 1/2. The fit's error is below 2^-25.9. Made
 * by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.1a794p-6f;
  sum = dvm_fma_rn_T(sum, x, -0x1.b28bb8p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.10e9f4p-3f);
  return dvm_fma_rn_T(sum, x, -0x1.5554d6p-2f);
}
