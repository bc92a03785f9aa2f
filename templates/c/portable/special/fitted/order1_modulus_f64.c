/* p(t - 1/4), for |J1 + iY1|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-51.8. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.cf6cc5f165ea3p+29;
  sum = dvm_fma_rn_T(sum, x, 0x1.0064f56b2b2d7p+28);
  sum = dvm_fma_rn_T(sum, x, 0x1.50247f1b74d08p+28);
  sum = dvm_fma_rn_T(sum, x, -0x1.8f6ed479bc691p+26);
  sum = dvm_fma_rn_T(sum, x, -0x1.855b3f147090ap+25);
  sum = dvm_fma_rn_T(sum, x, 0x1.dc26d8d3c684fp+23);
  sum = dvm_fma_rn_T(sum, x, 0x1.07116e6b341adp+22);
  sum = dvm_fma_rn_T(sum, x, -0x1.30d4d8cc19e17p+20);
  sum = dvm_fma_rn_T(sum, x, -0x1.19aba965c73e9p+18);
  sum = dvm_fma_rn_T(sum, x, 0x1.4363716da20b1p+16);
  sum = dvm_fma_rn_T(sum, x, 0x1.0d297bf9d4bf6p+13);
  sum = dvm_fma_rn_T(sum, x, -0x1.646b8582f950ep+11);
  sum = dvm_fma_rn_T(sum, x, 0x1.8b0015eb395ddp+5);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c344973f613bp+7);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fb7337ca423fp+7);
  sum = dvm_fma_rn_T(sum, x, -0x1.a0763fecd6951p+5);
  sum = dvm_fma_rn_T(sum, x, 0x1.b227cd907e3c6p+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.8ce69cbc5ca59p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.6a390db26c693p+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.2d7db4ad34ed5p+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.3e67015e0715ep+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.9fe2b4bcc9c8dp-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.0cc29dff40801p-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.70e24d5bb6d1ap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.4a24f7eb5d6f5p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.fb843469873c8p-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.1474f1d11402ap-4);
  return dvm_fma_rn_T(sum, x, 0x1.6b9a4576c5869p-3);
}
