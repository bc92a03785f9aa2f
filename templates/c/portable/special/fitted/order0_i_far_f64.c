/* p(t - 3/32), for I0(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-53.8. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = 0x1.387783ba7e037p+69;
  sum = dvm_fma_rn_T(sum, x, 0x1.d4d806577cd5fp+67);
  sum = dvm_fma_rn_T(sum, x, 0x1.5de0b66467014p+61);
  sum = dvm_fma_rn_T(sum, x, -0x1.0a5de1df0e102p+63);
  sum = dvm_fma_rn_T(sum, x, -0x1.2fb92ff5a9376p+59);
  sum = dvm_fma_rn_T(sum, x, 0x1.1d4d821b08b03p+57);
  sum = dvm_fma_rn_T(sum, x, 0x1.a9250eb5f55bbp+53);
  sum = dvm_fma_rn_T(sum, x, -0x1.9894e5434a6c9p+50);
  sum = dvm_fma_rn_T(sum, x, -0x1.32cf539ba2fa9p+47);
  sum = dvm_fma_rn_T(sum, x, 0x1.e2bdcffc81377p+43);
  sum = dvm_fma_rn_T(sum, x, 0x1.0962f184fb471p+40);
  sum = dvm_fma_rn_T(sum, x, -0x1.0b19084dbeefap+37);
  sum = dvm_fma_rn_T(sum, x, -0x1.ae03e9b678f29p+31);
  sum = dvm_fma_rn_T(sum, x, 0x1.1f1e66e91bc7p+30);
  sum = dvm_fma_rn_T(sum, x, -0x1.46e6a49513a8ap+24);
  sum = dvm_fma_rn_T(sum, x, -0x1.3a3e8645d1acdp+23);
  sum = dvm_fma_rn_T(sum, x, 0x1.c87b69e3796b9p+18);
  sum = dvm_fma_rn_T(sum, x, 0x1.91e1e54ad2d2bp+16);
  sum = dvm_fma_rn_T(sum, x, -0x1.c1fbfda259742p+11);
  sum = dvm_fma_rn_T(sum, x, -0x1.3a8d14f60367cp+10);
  sum = dvm_fma_rn_T(sum, x, -0x1.86ae242589abep+5);
  sum = dvm_fma_rn_T(sum, x, 0x1.1f619ca3b7c92p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fa459c4076f6p+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.b8a108e640bbp-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.215c3a756d246p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c944032ba279p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c71356315887p-3);
  return dvm_fma_rn_T(sum, x, -0x1.d02ec89fdc343p-1);
}
