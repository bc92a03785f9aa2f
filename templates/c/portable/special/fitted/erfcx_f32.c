/* p(q), for erfcx(x) = r e^(5/2 q + p(q)) with r = 1 / (x + 2) = q + 1/4, x >= 0. The fit's
 * error is below 2^-27.3. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = 0x1.7b3f3p+7f;
  sum = dvm_fma_rn_T(sum, x, -0x1.6fcf9p+8f);
  sum = dvm_fma_rn_T(sum, x, -0x1.b1f536p+4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.2d67bap+7f);
  sum = dvm_fma_rn_T(sum, x, -0x1.8e34cep+3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.2c2368p+5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.d1264p+2f);
  sum = dvm_fma_rn_T(sum, x, 0x1.20a9cap+3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.43992ap+1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.802744p+1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.83d684p-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.864af2p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.5dd95ep-6f);
}
