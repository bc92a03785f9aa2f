/* p(t - 1/16), for I1(1 / t) = sqrt(t) e^(1 / t + p(t - 1/16)) with t <= 1/8. The fit's error
 * is below 2^-53.9. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
  T sum = -0x1.0217c59aa721cp+56;
  sum = dvm_fma_rn_T(sum, x, -0x1.83c70f34ea892p+50);
  sum = dvm_fma_rn_T(sum, x, 0x1.d2aff922ba158p+50);
  sum = dvm_fma_rn_T(sum, x, 0x1.7035878c185d2p+45);
  sum = dvm_fma_rn_T(sum, x, -0x1.8ad89081db1d9p+44);
  sum = dvm_fma_rn_T(sum, x, -0x1.6bc29ee228bd2p+39);
  sum = dvm_fma_rn_T(sum, x, 0x1.a5442fca366bp+37);
  sum = dvm_fma_rn_T(sum, x, 0x1.08ec30c2cf184p+33);
  sum = dvm_fma_rn_T(sum, x, -0x1.384031ac89c06p+30);
  sum = dvm_fma_rn_T(sum, x, -0x1.446a1dcf2843dp+26);
  sum = dvm_fma_rn_T(sum, x, 0x1.048db2c064d22p+22);
  sum = dvm_fma_rn_T(sum, x, 0x1.380c7fee5a454p+19);
  sum = dvm_fma_rn_T(sum, x, 0x1.23b71d5a9d973p+14);
  sum = dvm_fma_rn_T(sum, x, -0x1.8ff9a87129a3dp+10);
  sum = dvm_fma_rn_T(sum, x, -0x1.0fbc8e5c58f85p+8);
  sum = dvm_fma_rn_T(sum, x, -0x1.fe1feb933096cp+4);
  sum = dvm_fma_rn_T(sum, x, -0x1.3521bdec9463p+2);
  sum = dvm_fma_rn_T(sum, x, -0x1.213308412f6c2p+0);
  sum = dvm_fma_rn_T(sum, x, -0x1.a6089200b5797p-2);
  sum = dvm_fma_rn_T(sum, x, -0x1.e61ac9ff57b28p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.cb832fb39d75ep-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.9a370786400fp-2);
  return dvm_fma_rn_T(sum, x, -0x1.e2e4d675bafc4p-1);
}
