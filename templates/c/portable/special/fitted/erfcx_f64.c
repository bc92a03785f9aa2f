/* p(q), for erfcx(x) = r e^(5/2 q + p(q)) with r = 1 / (x + 2) = q + 1/4, x >= 0. The fit's
 * error is below 2^-56.9. Made by coefficients/special/erf.sollya. */
T FN(T x) {
  T sum = -0x1.f71196cfd11cfp+24;
  sum = dvm_fma_rn_T(sum, x, 0x1.19d023ce953cp+24);
  sum = dvm_fma_rn_T(sum, x, 0x1.72853a01d7917p+23);
  sum = dvm_fma_rn_T(sum, x, -0x1.52a92101e3659p+23);
  sum = dvm_fma_rn_T(sum, x, 0x1.5fd8efc5aca8dp+17);
  sum = dvm_fma_rn_T(sum, x, 0x1.4ad3439f5304cp+21);
  sum = dvm_fma_rn_T(sum, x, -0x1.0dfe451a5279ep+20);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c530acb23b68p+17);
  sum = dvm_fma_rn_T(sum, x, 0x1.501861245a03bp+18);
  sum = dvm_fma_rn_T(sum, x, -0x1.55357a39de05ep+16);
  sum = dvm_fma_rn_T(sum, x, -0x1.8bdf39307f6f9p+15);
  sum = dvm_fma_rn_T(sum, x, 0x1.1f4906e426c25p+15);
  sum = dvm_fma_rn_T(sum, x, 0x1.296442e91f035p+7);
  sum = dvm_fma_rn_T(sum, x, -0x1.fa7631c6a7c17p+12);
  sum = dvm_fma_rn_T(sum, x, 0x1.0a4baece5f545p+11);
  sum = dvm_fma_rn_T(sum, x, 0x1.2b7a1b704750ep+10);
  sum = dvm_fma_rn_T(sum, x, -0x1.6d8a25e6fd47p+9);
  sum = dvm_fma_rn_T(sum, x, -0x1.892730bcc4c0fp+6);
  sum = dvm_fma_rn_T(sum, x, 0x1.6133a2d102e2ep+7);
  sum = dvm_fma_rn_T(sum, x, -0x1.32b3b074ef70fp+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.337867ef960fep+5);
  sum = dvm_fma_rn_T(sum, x, 0x1.cd18086ecfd4dp+2);
  sum = dvm_fma_rn_T(sum, x, 0x1.212cf33eeb5d4p+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.43821ef9e4866p+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.802b39089a764p+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.83d61c524152bp-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.864b151b856fcp-3);
  return dvm_fma_rn_T(sum, x, 0x1.5dd960c996629p-6);
}
