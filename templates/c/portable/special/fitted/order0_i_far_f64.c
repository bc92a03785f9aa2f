/* p(t - 1/16), for I0(1 / t) = sqrt(t) e^(1 / t + p(t - 1/16)) with t <= 1/8. The fit's error
 * is below 2^-54.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.f3bc1b937dd43p+55;
  sum = dvm_fma_rn_T(sum, x, 0x1.b4ceb3abb50a8p+50);
  sum = dvm_fma_rn_T(sum, x, -0x1.bd36e02156259p+50);
  sum = dvm_fma_rn_T(sum, x, -0x1.9b5db9fddfa97p+45);
  sum = dvm_fma_rn_T(sum, x, 0x1.726fc7324e1f1p+44);
  sum = dvm_fma_rn_T(sum, x, 0x1.8b7d906ff2ea7p+39);
  sum = dvm_fma_rn_T(sum, x, -0x1.82d165592190cp+37);
  sum = dvm_fma_rn_T(sum, x, -0x1.12825ac1755c3p+33);
  sum = dvm_fma_rn_T(sum, x, 0x1.1505ac2d43fc5p+30);
  sum = dvm_fma_rn_T(sum, x, 0x1.3c22ca9717e01p+26);
  sum = dvm_fma_rn_T(sum, x, -0x1.a44a82a5b413bp+21);
  sum = dvm_fma_rn_T(sum, x, -0x1.1bab95ab8925dp+19);
  sum = dvm_fma_rn_T(sum, x, -0x1.279d8cb3ad6cdp+14);
  sum = dvm_fma_rn_T(sum, x, 0x1.39b44434e2389p+10);
  sum = dvm_fma_rn_T(sum, x, 0x1.c4e90538662ccp+7);
  sum = dvm_fma_rn_T(sum, x, 0x1.9ae705182c9ccp+4);
  sum = dvm_fma_rn_T(sum, x, 0x1.c9d257a97d9ecp+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.78cfb70fdb076p-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.cb70ca544902fp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.a49fde1a6ad01p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.3e8b18253e9e8p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.11ce7ada3f92p-3);
  return dvm_fma_rn_T(sum, x, -0x1.d25ccb2547cdp-1);
}
