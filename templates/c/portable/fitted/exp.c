/* Made by tools/coefficients.py from coefficients/exp.sollya. */

/* p(r), for e^r = 1 + r + r^2 p(r) with |r| < 0.3466. The fit's error is below 2^-28.1. */
T FN_exp_f32(T x) {
  T sum = 0x1.694c8ep-10f;
  sum = dvm_fma_rn_T(sum, x, 0x1.12397ep-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.555a26p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.555492p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.fffffap-2f);
}

/* p(r), for e^r = 1 + r + r^2 p(r) with |r| < 0.3466. The fit's error is below 2^-57.8. */
T FN_exp_f64(T x) {
  T sum = 0x1.ad92fp-26;
  sum = dvm_fma_rn_T(sum, x, 0x1.28ae3p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.71df2p-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a0199933af25ap-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01297d1cdp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c184834e5p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.11111111287c6p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.5555555550692p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555555554f5p-3);
  return dvm_fma_rn_T(sum, x, 0x1.000000000000ap-1);
}

/* p(r), for e^r - 1 = r + r^2 / 2 + r^3 p(r) with |r| < 0.3466. The fit's error is below
 * 2^-30.8. */
T FN_expm1_f32(T x) {
  T sum = 0x1.a22dc6p-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.6d4118p-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.11100cp-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.5554f2p-5f);
  return dvm_fma_rn_T(sum, x, 0x1.555556p-3f);
}

/* p(r), for e^r - 1 = r + r^2 / 2 + r^3 p(r) with |r| < 0.3466. The fit's error is below
 * 2^-61.4. */
T FN_expm1_f64(T x) {
  T sum = 0x1.1f042p-29;
  sum = dvm_fma_rn_T(sum, x, 0x1.af5f5p-26);
  sum = dvm_fma_rn_T(sum, x, 0x1.27e52p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.71ddf7fa8b63ep-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01885ad49p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01b00ae79p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c16c1be15p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f64ap-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.555555555554ap-5);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555559p-3);
}

/* p(r), for 2^r = 1 + r p(r) with |r| <= 1/2. The fit's error is below 2^-28.0. */
T FN_exp2_f32(T x) {
  T sum = 0x1.3fa206p-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.5f0b82p-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b30ap-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6af76p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ebfbd8p-3f);
  return dvm_fma_rn_T(sum, x, 0x1.62e43p-1f);
}

/* p(r), for 2^r = 1 + r p(r) with |r| <= 1/2. The fit's error is below 2^-57.4. */
T FN_exp2_f64(T x) {
  T sum = 0x1.e9731p-32;
  sum = dvm_fma_rn_T(sum, x, 0x1.e6183p-28);
  sum = dvm_fma_rn_T(sum, x, 0x1.b525p-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.62bfc91960928p-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.ffcbfc8992684p-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.4309130e77d2cp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.5d87fe7893d27p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b2ab6fba0156p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.c6b08d704a168p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.ebfbdff82c5a5p-3);
  return dvm_fma_rn_T(sum, x, 0x1.62e42fefa39efp-1);
}

/* p(r), for 10^r = 1 + r ln10 + r p(r) with |r| < 0.1506. The fit's error is below 2^-28.8. */
T FN_exp10_f32(T x) {
  T sum = 0x1.a6a7e8p-3f;
  sum = dvm_fma_rn_T(sum, x, 0x1.15846cp-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.2bd9b8p+0f);
  sum = dvm_fma_rn_T(sum, x, 0x1.046f68p+1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.53524ap+1f);
  return dvm_fma_rn_T(sum, x, 0x1.693668p-25f);
}

/* p(r), for 10^r = 1 + r ln10 + r p(r) with |r| < 0.1506. The fit's error is below 2^-62.1. */
T FN_exp10_f64(T x) {
  T sum = 0x1.7eaf1p-15;
  sum = dvm_fma_rn_T(sum, x, 0x1.fc0b8p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ea95p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.48977fc6dbcc8p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.4116ae78fe2cep-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.16e4dfd14fc1cp-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.a7ed7085431fp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.1429ffd1d20c6p-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.2bd7609fd969ap+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.0470591de2cacp+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.53524c73cea69p+1);
  return dvm_fma_rn_T(sum, x, -0x1.fac91c9ee1be8p-53);
}

/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 0.98. The fit's error is below 2^-28.0. */
T FN_tanh_f32(T x) {
  T sum = -0x1.8b8fc2p-12f;
  sum = dvm_fma_rn_T(sum, x, 0x1.35751cp-9f);
  sum = dvm_fma_rn_T(sum, x, -0x1.06cb14p-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.60c504p-6f);
  sum = dvm_fma_rn_T(sum, x, -0x1.b97eccp-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.110ce4p-3f);
  return dvm_fma_rn_T(sum, x, -0x1.555542p-2f);
}

/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 0.98. The fit's error is below 2^-60.3. */
T FN_tanh_f64(T x) {
  T sum = 0x1.94ed8p-26;
  sum = dvm_fma_rn_T(sum, x, -0x1.0c9a5p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.65084p-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.4762cp-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.e4ae439a6a456p-17);
  sum = dvm_fma_rn_T(sum, x, -0x1.40a231cd4ba2ap-15);
  sum = dvm_fma_rn_T(sum, x, 0x1.94128176afcf8p-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.f4fcdc4923d5fp-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.354e1a2583183p-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.7da23b40df2aep-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.d6d3b8172b814p-9);
  sum = dvm_fma_rn_T(sum, x, -0x1.226e34a6347e9p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.664f487bb7f3dp-6);
  sum = dvm_fma_rn_T(sum, x, -0x1.ba1ba1b9f237ap-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.1111111110d24p-3);
  return dvm_fma_rn_T(sum, x, -0x1.5555555555551p-2);
}

/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 1/2. The fit's error is below 2^-25.9. */
T FN_small_tanh_f32(T x) {
  T sum = 0x1.1a794p-6f;
  sum = dvm_fma_rn_T(sum, x, -0x1.b28bb8p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.10e9f4p-3f);
  return dvm_fma_rn_T(sum, x, -0x1.5554d6p-2f);
}

/* p(r^2), for sinh(r) = r + r^3 p(r^2) with |r| < 0.3466. The fit's error is below 2^-34.1. */
T FN_sinh_f32(T x) {
  T sum = 0x1.a28f48p-13f;
  sum = dvm_fma_rn_T(sum, x, 0x1.110fe2p-7f);
  return dvm_fma_rn_T(sum, x, 0x1.555556p-3f);
}

/* p(r^2), for sinh(r) = r + r^3 p(r^2) with |r| < 0.3466. The fit's error is below 2^-61.6. */
T FN_sinh_f64(T x) {
  T sum = 0x1.af5f2p-26;
  sum = dvm_fma_rn_T(sum, x, 0x1.71ddf819d57bep-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a01affeb51p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.111111110f65fp-7);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555559p-3);
}

/* p(r^2), for cosh(r) = 1 + r^2 p(r^2) with |r| < 0.3466. The fit's error is below 2^-33.2. */
T FN_cosh_f32(T x) {
  T sum = 0x1.6d5148p-10f;
  sum = dvm_fma_rn_T(sum, x, 0x1.5554e4p-5f);
  return dvm_fma_rn_T(sum, x, 0x1p-1f);
}

/* p(r^2), for cosh(r) = 1 + r^2 p(r^2) with |r| < 0.3466. The fit's error is below 2^-58.0. */
T FN_cosh_f64(T x) {
  T sum = 0x1.28af7p-22;
  sum = dvm_fma_rn_T(sum, x, 0x1.a0199796856f3p-16);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c1853c0e1p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.555555555026ap-5);
  return dvm_fma_rn_T(sum, x, 0x1.000000000000bp-1);
}
