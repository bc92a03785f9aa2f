/* Made by tools/coefficients.py from coefficients/trig.sollya. */

/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-27.8. */
T FN_sin_f32(T x) {
  T sum = -0x1.99267ap-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.1106dap-7f);
  return dvm_fma_rn_T(sum, x, -0x1.555544p-3f);
}

/* p(r^2), for cos(r) = 1 - r^2 / 2 + r^4 p(r^2) up to just over pi / 4. The fit's error is
 * below 2^-32.8. */
T FN_cos_f32(T x) {
  T sum = 0x1.99e512p-16f;
  sum = dvm_fma_rn_T(sum, x, -0x1.6c0c22p-10f);
  return dvm_fma_rn_T(sum, x, 0x1.55554ap-5f);
}

/* p(r^2), for r cot(r) = 1 - r^2 third + r^2 p(r^2) up to just over pi / 4. The fit's error
 * is below 2^-27.3. */
T FN_cot_f32(T x) {
  T sum = -0x1.04491p-12f;
  sum = dvm_fma_rn_T(sum, x, -0x1.12c268p-9f);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c28e4p-6f);
  return dvm_fma_rn_T(sum, x, 0x1.40d13p-22f);
}

/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-57.7. */
T FN_sin_f64(T x) {
  T sum = 0x1.5d8e1p-33;
  sum = dvm_fma_rn_T(sum, x, -0x1.ae5e5p-26);
  sum = dvm_fma_rn_T(sum, x, 0x1.71de35529bb7bp-19);
  sum = dvm_fma_rn_T(sum, x, -0x1.a01a019bd9b89p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f638p-7);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555547p-3);
}

/* p(r^2), for cos(r) = 1 - r^2 / 2 + r^4 p(r^2) up to just over pi / 4. The fit's error is
 * below 2^-63.2. */
T FN_cos_f64(T x) {
  T sum = -0x1.8fa66p-37;
  sum = dvm_fma_rn_T(sum, x, 0x1.1ee9ep-29);
  sum = dvm_fma_rn_T(sum, x, -0x1.27e4f800b20f9p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a019cb5b9ep-16);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c16c16c152bp-10);
  return dvm_fma_rn_T(sum, x, 0x1.555555555554dp-5);
}

/* p(r^2), for r cot(r) = 1 - r^2 third + r^2 p(r^2) up to just over pi / 4. The fit's error
 * is below 2^-57.1. */
T FN_cot_f64(T x) {
  T sum = -0x1.aa51cp-29;
  sum = dvm_fma_rn_T(sum, x, -0x1.6949ap-26);
  sum = dvm_fma_rn_T(sum, x, -0x1.d8c1dp-23);
  sum = dvm_fma_rn_T(sum, x, -0x1.2272d30f00ef4p-19);
  sum = dvm_fma_rn_T(sum, x, -0x1.66a968fc2c26ep-16);
  sum = dvm_fma_rn_T(sum, x, -0x1.bbd776c542dbep-13);
  sum = dvm_fma_rn_T(sum, x, -0x1.1566abc3adc91p-9);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c16c16c117ffp-6);
  return dvm_fma_rn_T(sum, x, -0x1.5562c16658f64p-50);
}

/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 2. The fit's error is below
 * 2^-30.7. */
T FN_small_sine_f32(T x) {
  T sum = -0x1.ad928cp-26f;
  sum = dvm_fma_rn_T(sum, x, 0x1.726e0ep-19f);
  sum = dvm_fma_rn_T(sum, x, -0x1.a0212p-13f);
  sum = dvm_fma_rn_T(sum, x, 0x1.11113p-7f);
  return dvm_fma_rn_T(sum, x, -0x1.555556p-3f);
}

/* p(s^2), for asin(s) = s + s^3 p(s^2) with |s| <= 1/2. The fit's error is below 2^-27.6. */
T FN_asin_f32(T x) {
  T sum = 0x1.5959aap-5f;
  sum = dvm_fma_rn_T(sum, x, 0x1.8c415ap-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.747b72p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.330206p-4f);
  return dvm_fma_rn_T(sum, x, 0x1.5555c8p-3f);
}

/* p(s^2), for asin(s) = s + s^3 p(s^2) with |s| <= 1/2. The fit's error is below 2^-55.9. */
T FN_asin_f64(T x) {
  T sum = 0x1.056d7p-5;
  sum = dvm_fma_rn_T(sum, x, -0x1.09d32p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.3ff49p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.abcfaf42a2b01p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.8ec2ebd18fe06p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6fdc5b39a494p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c6be15a5af4dp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.6e89f446ff92p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1c72c389d565p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.6db6db427b9e2p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.333333336e7f2p-4);
  return dvm_fma_rn_T(sum, x, 0x1.555555555539p-3);
}

/* p(t^2), for atan(t) = t + t^3 p(t^2) with |t| <= 1/2. The fit's error is below 2^-27.4. */
T FN_atan_f32(T x) {
  T sum = -0x1.a43b3p-5f;
  sum = dvm_fma_rn_T(sum, x, 0x1.a01416p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.224ba2p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.997b1ep-3f);
  return dvm_fma_rn_T(sum, x, -0x1.555512p-2f);
}

/* p(t^2), for atan(t) = t + t^3 p(t^2) with |t| <= 1/2. The fit's error is below 2^-57.7. */
T FN_atan_f64(T x) {
  T sum = 0x1.4b83ep-7;
  sum = dvm_fma_rn_T(sum, x, -0x1.c17fcp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.56f5cp-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.a39861140e25dp-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.dfe975388226ep-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.10f31eb6f5287p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b113daf0776ep-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.745cf4c94e617p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c7090cb76dp-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.249249215d704p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.999999999112dp-3);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555516p-2);
}

/* The binary digits of 2 / pi. */
T_bits FN_two_over_pi_word_f32(dvm_i32 index) {
  T_bits word = 0;
  word = index == 0 ? 0xa2f9836eU : word;
  word = index == 1 ? 0x4e441529U : word;
  word = index == 2 ? 0xfc2757d1U : word;
  word = index == 3 ? 0xf534ddc0U : word;
  word = index == 4 ? 0xdb629599U : word;
  word = index == 5 ? 0x3c439041U : word;
  word = index == 6 ? 0xfe5163abU : word;
  return word;
}

/* The binary digits of 2 / pi. */
T_bits FN_two_over_pi_word_f64(dvm_i32 index) {
  T_bits word = 0;
  word = index == 0 ? 0xa2f9836e4e441529U : word;
  word = index == 1 ? 0xfc2757d1f534ddc0U : word;
  word = index == 2 ? 0xdb6295993c439041U : word;
  word = index == 3 ? 0xfe5163abdebbc561U : word;
  word = index == 4 ? 0xb7246e3a424dd2e0U : word;
  word = index == 5 ? 0x06492eea09d1921cU : word;
  word = index == 6 ? 0xfe1deb1cb129a73eU : word;
  word = index == 7 ? 0xe88235f52ebb4484U : word;
  word = index == 8 ? 0xe99c7026b45f7e41U : word;
  word = index == 9 ? 0x3991d639835339f4U : word;
  word = index == 10 ? 0x9c845f8bbdf9283bU : word;
  word = index == 11 ? 0x1ff897ffde05980fU : word;
  word = index == 12 ? 0xef2f118b5a0a6d1fU : word;
  word = index == 13 ? 0x6d367ecf27cb09b7U : word;
  word = index == 14 ? 0x4f463f669e5fea2dU : word;
  word = index == 15 ? 0x7527bac7ebe5f17bU : word;
  word = index == 16 ? 0x3d0739f78a5292eaU : word;
  word = index == 17 ? 0x6bfb5fb11f8d5d08U : word;
  word = index == 18 ? 0x56033046fc7b6babU : word;
  return word;
}
