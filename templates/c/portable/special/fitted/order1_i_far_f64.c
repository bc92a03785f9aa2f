/* p(t - 3/32), for I1(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-53.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.60d1d8a191b3ap+69;
  sum = dvm_fma_rn_T(sum, x, -0x1.fc5b54137fa47p+67);
  sum = dvm_fma_rn_T(sum, x, -0x1.f228f654ad8a4p+58);
  sum = dvm_fma_rn_T(sum, x, 0x1.24f69c3752c77p+63);
  sum = dvm_fma_rn_T(sum, x, 0x1.23fae611d826cp+59);
  sum = dvm_fma_rn_T(sum, x, -0x1.3efb49d81a74dp+57);
  sum = dvm_fma_rn_T(sum, x, -0x1.a54152a50f265p+53);
  sum = dvm_fma_rn_T(sum, x, 0x1.cea7711aad1ddp+50);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ee9ca7d10d2fp+47);
  sum = dvm_fma_rn_T(sum, x, -0x1.10a62c316d42cp+44);
  sum = dvm_fma_rn_T(sum, x, -0x1.f724ba48fc028p+39);
  sum = dvm_fma_rn_T(sum, x, 0x1.26f1ad7c4b10cp+37);
  sum = dvm_fma_rn_T(sum, x, 0x1.33350c251ebfp+31);
  sum = dvm_fma_rn_T(sum, x, -0x1.32cc2b9ec80ebp+30);
  sum = dvm_fma_rn_T(sum, x, 0x1.09867cb33209p+25);
  sum = dvm_fma_rn_T(sum, x, 0x1.47105177f153cp+23);
  sum = dvm_fma_rn_T(sum, x, -0x1.30ffb6db2663ep+19);
  sum = dvm_fma_rn_T(sum, x, -0x1.a645ece10ae9p+16);
  sum = dvm_fma_rn_T(sum, x, 0x1.500cfb974c50ep+12);
  sum = dvm_fma_rn_T(sum, x, 0x1.64de073e76057p+10);
  sum = dvm_fma_rn_T(sum, x, 0x1.4cc8e50bc3e5p+5);
  sum = dvm_fma_rn_T(sum, x, -0x1.95de2c46be958p+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.7b71ed0dab55dp+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.6a9a457f118a4p-1);
  sum = dvm_fma_rn_T(sum, x, -0x1.37a4493b946edp-2);
  sum = dvm_fma_rn_T(sum, x, -0x1.feeee710c1ff7p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.a95851140b576p-2);
  return dvm_fma_rn_T(sum, x, -0x1.e96b6c567f0adp-1);
}
