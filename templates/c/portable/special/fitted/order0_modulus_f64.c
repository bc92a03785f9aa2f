/* p(t - 1/4), for |J0 + iY0|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-51.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.9fc2ea8f138dcp+29;
  sum = dvm_fma_rn_T(sum, x, -0x1.b8ca647a96ae7p+27);
  sum = dvm_fma_rn_T(sum, x, -0x1.3235a5d2be24p+28);
  sum = dvm_fma_rn_T(sum, x, 0x1.5cc6b21977bf7p+26);
  sum = dvm_fma_rn_T(sum, x, 0x1.6924724725f49p+25);
  sum = dvm_fma_rn_T(sum, x, -0x1.a66860b93562cp+23);
  sum = dvm_fma_rn_T(sum, x, -0x1.ecb253f29c07ap+21);
  sum = dvm_fma_rn_T(sum, x, 0x1.1046b03a9746p+20);
  sum = dvm_fma_rn_T(sum, x, 0x1.06b8843543c6ep+18);
  sum = dvm_fma_rn_T(sum, x, -0x1.1db913e5070b6p+16);
  sum = dvm_fma_rn_T(sum, x, -0x1.1222378a25efp+13);
  sum = dvm_fma_rn_T(sum, x, 0x1.54bf3c9a7d3b7p+11);
  sum = dvm_fma_rn_T(sum, x, -0x1.d6c769815b2a2p+5);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b7c51f87c13p+7);
  sum = dvm_fma_rn_T(sum, x, -0x1.be744eb2308e4p+6);
  sum = dvm_fma_rn_T(sum, x, 0x1.3a97383d3de1ep+5);
  sum = dvm_fma_rn_T(sum, x, -0x1.12dd3e489968ep+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.015d3b2c37fbep+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.4e6d091f3087dp+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.d90e2c49fd0cap+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.b7386a2f2f06dp-1);
  sum = dvm_fma_rn_T(sum, x, -0x1.c2a4651f49487p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.03ab09869e25cp-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.02e3321d75a6ep-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.6937a542cd0cp-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.7017e1c860974p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fcc336e4d9cbp-5);
  return dvm_fma_rn_T(sum, x, -0x1.d642886f5669ap-5);
}
