/* Made by tools/coefficients.py from coefficients/special/erf.sollya. */

/* p(x^2), for erf(x) = x + x p(x^2) with |x| < 7/8. The fit's error is below 2^-26.0. */
T FN_erf_near_f32(T x) {
  T sum = -0x1.440b16p-11f;
  sum = dvm_fma_rn_T(sum, x, 0x1.4979b2p-8f);
  sum = dvm_fma_rn_T(sum, x, -0x1.b6e418p-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ce1fd2p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.8127p-2f);
  return dvm_fma_rn_T(sum, x, 0x1.06eba6p-3f);
}

/* p(x^2), for erf(x) = x + x p(x^2) with |x| < 7/8. The fit's error is below 2^-56.3. */
T FN_erf_near_f64(T x) {
  T sum = -0x1.f0df90df37493p-31;
  sum = dvm_fma_rn_T(sum, x, 0x1.eaeadab1421e3p-27);
  sum = dvm_fma_rn_T(sum, x, -0x1.5e7dc9001ff25p-23);
  sum = dvm_fma_rn_T(sum, x, 0x1.b9d8f9d5f2e89p-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.f4d22d48d6d15p-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.f9a32dd4fbc3ap-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.c02db4805b15ep-11);
  sum = dvm_fma_rn_T(sum, x, 0x1.565bcd1292ecbp-8);
  sum = dvm_fma_rn_T(sum, x, -0x1.b82ce312ae13ap-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.ce2f21a0436e4p-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.812746b0379fep-2);
  return dvm_fma_rn_T(sum, x, 0x1.06eba8214db69p-3);
}

/* p(x - 1), for erf(x) = 1 - e^(p(x - 1) - x^2) with 7/8 <= x <= 4. The fit's error is below
 * 2^-27.7. */
T FN_erf_far_f32(T x) {
  T sum = 0x1.a338ep-13f;
  sum = dvm_fma_rn_T(sum, x, -0x1.ed822cp-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.46aecep-7f);
  sum = dvm_fma_rn_T(sum, x, -0x1.545c8p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.41516p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.4726c8p-1f);
  return dvm_fma_rn_T(sum, x, -0x1.b2ff7ep-1f);
}

/* p(x - 1), for erf(x) = 1 - e^(p(x - 1) - x^2) with 7/8 <= x <= 6. The fit's error is below
 * 2^-57.1. */
T FN_erf_far_f64(T x) {
  T sum = 0x1.938eae8dd33edp-40;
  sum = dvm_fma_rn_T(sum, x, -0x1.4e66719c38a52p-35);
  sum = dvm_fma_rn_T(sum, x, 0x1.ff311d32d136ap-32);
  sum = dvm_fma_rn_T(sum, x, -0x1.dced9cc2d0e46p-29);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ba455d99b133p-26);
  sum = dvm_fma_rn_T(sum, x, -0x1.fed9f64b687dcp-25);
  sum = dvm_fma_rn_T(sum, x, 0x1.e6fe6a3af34ebp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.fad7453d1ca23p-24);
  sum = dvm_fma_rn_T(sum, x, -0x1.1093756c087fdp-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.41964a90012e6p-17);
  sum = dvm_fma_rn_T(sum, x, -0x1.c7645fb8e88a3p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.b8c0506b601e6p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1b4bab85655ap-13);
  sum = dvm_fma_rn_T(sum, x, -0x1.033f69b2c1138p-9);
  sum = dvm_fma_rn_T(sum, x, 0x1.48c9d40ceaeecp-7);
  sum = dvm_fma_rn_T(sum, x, -0x1.5477f09ca5ecep-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.4150fb975c0ecp-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.4726c001b08f6p-1);
  return dvm_fma_rn_T(sum, x, -0x1.b2ff7e4f54542p-1);
}

/* p(q), for erfcx(x) = r e^(5/2 q + p(q)) with r = 1 / (x + 2) = q + 1/4, x >= 0. The fit's
 * error is below 2^-27.3. */
T FN_erfcx_f32(T x) {
  T sum = 0x1.7b3f3p+7f;
  sum = dvm_fma_rn_T(sum, x, -0x1.6fcf9p+8f);
  sum = dvm_fma_rn_T(sum, x, -0x1.b1f536p+4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.2d67bap+7f);
  sum = dvm_fma_rn_T(sum, x, -0x1.8e34cep+3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.2c2368p+5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.d1264p+2f);
  sum = dvm_fma_rn_T(sum, x, 0x1.20a9cap+3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.43992ap+1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.802744p+1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.83d684p-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.864af2p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.5dd95ep-6f);
}

/* p(q), for erfcx(x) = r e^(5/2 q + p(q)) with r = 1 / (x + 2) = q + 1/4, x >= 0. The fit's
 * error is below 2^-56.9. */
T FN_erfcx_f64(T x) {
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

/* p(w - 2), for erfinv(x) = x p(w - 2) with w = -log(1 - x^2) <= 5. The fit's error is below
 * 2^-23.8. */
T FN_erfinv_near_f32(T x) {
  T sum = -0x1.08647ap-27f;
  sum = dvm_fma_rn_T(sum, x, 0x1.f0511p-25f);
  sum = dvm_fma_rn_T(sum, x, 0x1.351572p-22f);
  sum = dvm_fma_rn_T(sum, x, -0x1.419e2p-18f);
  sum = dvm_fma_rn_T(sum, x, 0x1.007f28p-17f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c4630ap-13f);
  sum = dvm_fma_rn_T(sum, x, -0x1.bb9968p-10f);
  sum = dvm_fma_rn_T(sum, x, -0x1.01f02cp-9f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ff8668p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.60912cp+0f);
}

/* p(w - 2), for erfinv(x) = x p(w - 2) with w = -log(1 - x^2) <= 5. The fit's error is below
 * 2^-53.5. */
T FN_erfinv_near_f64(T x) {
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

/* p(log(w) - 3), for erfcinv(e^-w)^2 = w - p(log(w) - 3) with 5.6 < w < 104. The fit's error
 * is below 2^-22.4. */
T FN_erfinv_far_f32(T x) {
  T sum = 0x1.8a0f56p-21f;
  sum = dvm_fma_rn_T(sum, x, 0x1.10bbecp-16f);
  sum = dvm_fma_rn_T(sum, x, -0x1.465ae6p-13f);
  sum = dvm_fma_rn_T(sum, x, 0x1.4377e2p-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0e16f2p-10f);
  sum = dvm_fma_rn_T(sum, x, -0x1.1db1ap-9f);
  sum = dvm_fma_rn_T(sum, x, 0x1.08163cp-1f);
  return dvm_fma_rn_T(sum, x, 0x1.05b8b6p+1f);
}

/* p(log(w) - 3), for erfcinv(e^-w)^2 = w - p(log(w) - 3) with 5.6 < w < 745. The fit's error
 * is below 2^-53.3. */
T FN_erfinv_far_f64(T x) {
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
