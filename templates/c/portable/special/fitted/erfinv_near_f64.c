/* p(w - 2), for erfinv(x) = x p(w - 2) with w = -log(1 - x^2) <= 5. The fit's error is below
 * 2^-53.5. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = 0x1.54dc2f1ad406cp-63;
  sum = dvm_fma_rn_T(sum, x, 0x1.376cd6b61010fp-60);
  sum = dvm_fma_rn_T(sum, x, -0x1.969a4b7a6e333p-55);
  sum = dvm_fma_rn_T(sum, x, 0x1.1741be3925b44p-52);
  sum = dvm_fma_rn_T(sum, x, 0x1.8ef82ebf995f6p-50);
  sum = dvm_fma_rn_T(sum, x, -0x1.5b072b3cac3ecp-46);
  sum = dvm_fma_rn_T(sum, x, 0x1.26d6717bd68ffp-46);
  sum = dvm_fma_rn_T(sum, x, 0x1.dad7d963be162p-41);
  sum = dvm_fma_rn_T(sum, x, -0x1.3083153434a1cp-38);
  sum = dvm_fma_rn_T(sum, x, -0x1.7579a234bb7e2p-36);
  sum = dvm_fma_rn_T(sum, x, 0x1.43281c83b8c81p-32);
  sum = dvm_fma_rn_T(sum, x, -0x1.19d847cf445p-32);
  sum = dvm_fma_rn_T(sum, x, -0x1.bb1aac1b17856p-27);
  sum = dvm_fma_rn_T(sum, x, 0x1.289ea45098578p-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.5450979bb5871p-22);
  sum = dvm_fma_rn_T(sum, x, -0x1.471ec4da63cfcp-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.fcca0b381fa3ap-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.c4dab7c5fb0b4p-13);
  sum = dvm_fma_rn_T(sum, x, -0x1.bb9627a1f3cbp-10);
  sum = dvm_fma_rn_T(sum, x, -0x1.01f7f04aa3dbcp-9);
  sum = dvm_fma_rn_T(sum, x, 0x1.ff8666bb14614p-3);
  return dvm_fma_rn_T(sum, x, 0x1.60912d150286bp+0);
}
