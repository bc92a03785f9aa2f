/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 0.98. The fit's error is below 2^-60.4.
 * Made by coefficients/exp.sollya. */
T FN(T x) {
  T sum = 0x1.94ed816779c3p-26;
  sum = dvm_fma_rn_T(sum, x, -0x1.0c96901600fb6p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.6501486f5e7bp-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.475ce4e6e54fbp-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.e4a861d1e5fefp-17);
  sum = dvm_fma_rn_T(sum, x, -0x1.40a03b35f98abp-15);
  sum = dvm_fma_rn_T(sum, x, 0x1.941196eb6be7cp-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.f4fc8df08052fp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.354e10b809d45p-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.7da239a16f1dep-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.d6d3b7e51d849p-9);
  sum = dvm_fma_rn_T(sum, x, -0x1.226e34a42d675p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.664f487b9d951p-6);
  sum = dvm_fma_rn_T(sum, x, -0x1.ba1ba1b9f17afp-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.1111111110d13p-3);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555551p-2);
}
