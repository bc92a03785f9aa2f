/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 0.98. The fit's error is below 2^-60.3.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.94ed8p-26;
  sum = dvm_fma_rn_T(sum, x, -0x1.0c9a5p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.65084p-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.4762cp-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.e4ae439a6a456p-17);
  sum = dvm_fma_rn_T(sum, x, -0x1.40a231cd4ba2ap-15);
  sum = dvm_fma_rn_T(sum, x, 0x1.94128176afcf8p-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.f4fcdc4923d5fp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.354e1a2583183p-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.7da23b40df2aep-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.d6d3b8172b814p-9);
  sum = dvm_fma_rn_T(sum, x, -0x1.226e34a6347e9p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.664f487bb7f3dp-6);
  sum = dvm_fma_rn_T(sum, x, -0x1.ba1ba1b9f237ap-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.1111111110d24p-3);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555551p-2);
}
