/* error The fit's error is below 2^-55.4. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.9cb5941c19403p+26;
  sum = dvm_fma_rn_T(sum, x, 0x1.3bc45120623cap+25);
  sum = dvm_fma_rn_T(sum, x, 0x1.feab67f23f1a4p+24);
  sum = dvm_fma_rn_T(sum, x, -0x1.b68b34426ca46p+23);
  sum = dvm_fma_rn_T(sum, x, -0x1.d88930aa0bf73p+21);
  sum = dvm_fma_rn_T(sum, x, 0x1.c9a6061c750c3p+20);
  sum = dvm_fma_rn_T(sum, x, 0x1.18bc53ee210c7p+18);
  sum = dvm_fma_rn_T(sum, x, -0x1.13d0b34433f1dp+17);
  sum = dvm_fma_rn_T(sum, x, -0x1.40f50eedd2f9cp+14);
  sum = dvm_fma_rn_T(sum, x, 0x1.42eca045aeec7p+13);
  sum = dvm_fma_rn_T(sum, x, -0x1.0f24d6890e27fp+8);
  sum = dvm_fma_rn_T(sum, x, -0x1.650b059252188p+6);
  sum = dvm_fma_rn_T(sum, x, -0x1.65bc286dc3cccp+4);
  sum = dvm_fma_rn_T(sum, x, -0x1.81542562cd6d7p+4);
  sum = dvm_fma_rn_T(sum, x, 0x1.ad7067f8381f7p+4);
  sum = dvm_fma_rn_T(sum, x, -0x1.dc4f92ea5bed8p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.8c51e2d65279dp+2);
  sum = dvm_fma_rn_T(sum, x, -0x1.b6d7f718864b5p+0);
  sum = dvm_fma_rn_T(sum, x, -0x1.755be213df17p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.1a9c7379abed4p-1);
  sum = dvm_fma_rn_T(sum, x, -0x1.e9d7b991ed877p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.10c89b58f97abp-2);
  sum = dvm_fma_rn_T(sum, x, -0x1.245fa1fbd90bfp-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.f8299702f1659p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.ec739745956fdp-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.66f6d8d9630e6p-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.0fbce623217f7p-4);
  return dvm_fma_rn_T(sum, x, 0x1.769f62f028282p-2);
}
