/* p(x - 1), for erf(x) = 1 - e^(p(x - 1) - x^2) with 7/8 <= x <= 6. The fit's error is below
 * 2^-55.3. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = -0x1.04c0e893dd7e3p-37;
  sum = dvm_fma_rn_T(sum, x, 0x1.7d017dd6c85d1p-33);
  sum = dvm_fma_rn_T(sum, x, -0x1.f7285068beb63p-30);
  sum = dvm_fma_rn_T(sum, x, 0x1.8753f4c9fdb7fp-27);
  sum = dvm_fma_rn_T(sum, x, -0x1.7a29c77517f6p-25);
  sum = dvm_fma_rn_T(sum, x, 0x1.6ef9c7aaa6e0ep-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.4af323a94c4f7p-23);
  sum = dvm_fma_rn_T(sum, x, -0x1.1503a86a3f7b9p-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.424a2334f70f8p-17);
  sum = dvm_fma_rn_T(sum, x, -0x1.c78991d643674p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.b8c90bfc15974p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1b4a84bd8483p-13);
  sum = dvm_fma_rn_T(sum, x, -0x1.033f6a1a20efcp-9);
  sum = dvm_fma_rn_T(sum, x, 0x1.48c9d411b1056p-7);
  sum = dvm_fma_rn_T(sum, x, -0x1.5477f09ca0b41p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.4150fb975b59ap-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.4726c001b08f6p-1);
  return dvm_fma_rn_T(sum, x, -0x1.b2ff7e4f54541p-1);
}
