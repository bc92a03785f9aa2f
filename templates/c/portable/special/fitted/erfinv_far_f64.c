/* p(log(w) - 3), for erfcinv(e^-w)^2 = w - p(log(w) - 3) with 5.6 < w < 745. The fit's error
 * is below 2^-53.3. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = -0x1.e50ec21255c5cp-64;
  sum = dvm_fma_rn_T(sum, x, 0x1.45ef1eeeab532p-61);
  sum = dvm_fma_rn_T(sum, x, 0x1.5bda2b73fbf6fp-55);
  sum = dvm_fma_rn_T(sum, x, -0x1.cebee064de03bp-51);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ccfe1ebb9faap-47);
  sum = dvm_fma_rn_T(sum, x, -0x1.0e1662e3b21d7p-44);
  sum = dvm_fma_rn_T(sum, x, 0x1.8b23c186cd9fbp-42);
  sum = dvm_fma_rn_T(sum, x, -0x1.d5ff3c8316735p-40);
  sum = dvm_fma_rn_T(sum, x, 0x1.2d35df9599ae1p-38);
  sum = dvm_fma_rn_T(sum, x, 0x1.638764df8a3b7p-36);
  sum = dvm_fma_rn_T(sum, x, -0x1.56951e814540dp-32);
  sum = dvm_fma_rn_T(sum, x, 0x1.e2062f43ff974p-30);
  sum = dvm_fma_rn_T(sum, x, -0x1.eb38bc553a6aep-29);
  sum = dvm_fma_rn_T(sum, x, -0x1.93b5fdee09757p-26);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fb4663c4413p-22);
  sum = dvm_fma_rn_T(sum, x, -0x1.243a53d7ca8d2p-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.f4fbc19b3f51p-21);
  sum = dvm_fma_rn_T(sum, x, 0x1.541f1071d6c06p-16);
  sum = dvm_fma_rn_T(sum, x, -0x1.4ad23acdc73e3p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.40fcfd2ef9e75p-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.0d860e261be65p-10);
  sum = dvm_fma_rn_T(sum, x, -0x1.1d7129b1d517p-9);
  sum = dvm_fma_rn_T(sum, x, 0x1.08162c724970bp-1);
  return dvm_fma_rn_T(sum, x, 0x1.05b8b4bc34d98p+1);
}
