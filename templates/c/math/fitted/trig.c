/* Made by tools/coefficients.py from coefficients/math/trig.sollya. */

/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 2. The fit's error is below
 * 2^-26.9. */
T FN_tuned_sin_f32(T x) {
  T sum = 0x1.5cefd2p-19f;
  sum = dvm_impl_mad_T(sum, x, -0x1.9f61c6p-13f);
  sum = dvm_impl_mad_T(sum, x, 0x1.110e88p-7f);
  return dvm_impl_mad_T(sum, x, -0x1.55554ap-3f);
}

/* p(r^2), for sin(r) = r + r^3 p(r^2) up to just over pi / 2. The fit's error is below
 * 2^-61.4. */
T FN_tuned_sin_f64(T x) {
  T sum = 0x1.88339p-49;
  sum = dvm_impl_mad_T(sum, x, -0x1.ae439p-41);
  sum = dvm_impl_mad_T(sum, x, 0x1.6123cd3c6d3dap-33);
  sum = dvm_impl_mad_T(sum, x, -0x1.ae6454d556dd5p-26);
  sum = dvm_impl_mad_T(sum, x, 0x1.71de3a52a2746p-19);
  sum = dvm_impl_mad_T(sum, x, -0x1.a01a01a014d99p-13);
  sum = dvm_impl_mad_T(sum, x, 0x1.11111111110c8p-7);
  return dvm_impl_mad_T(sum, x, -0x1.5555555555555p-3);
}

/* p(r^2), for cos(r) = 1 + r^2 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-24.5. */
T FN_tuned_cos_f32(T x) {
  T sum = -0x1.64344ap-10f;
  sum = dvm_impl_mad_T(sum, x, 0x1.553dfp-5f);
  return dvm_impl_mad_T(sum, x, -0x1.ffffbp-2f);
}

/* p(r^2), for cos(r) = 1 + r^2 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-63.4. */
T FN_tuned_cos_f64(T x) {
  T sum = -0x1.8f90fp-37;
  sum = dvm_impl_mad_T(sum, x, 0x1.1ee9bp-29);
  sum = dvm_impl_mad_T(sum, x, -0x1.27e4f7ad7318ap-22);
  sum = dvm_impl_mad_T(sum, x, 0x1.a01a019c2b338p-16);
  sum = dvm_impl_mad_T(sum, x, -0x1.6c16c16c14bddp-10);
  sum = dvm_impl_mad_T(sum, x, 0x1.5555555555549p-5);
  return dvm_impl_mad_T(sum, x, -0x1p-1);
}

/* p(r^2), for tan(r) = r + r^3 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-25.5. */
T FN_tuned_tan_f32(T x) {
  T sum = 0x1.385a8cp-7f;
  sum = dvm_impl_mad_T(sum, x, 0x1.78b81ep-9f);
  sum = dvm_impl_mad_T(sum, x, 0x1.92bf9cp-6f);
  sum = dvm_impl_mad_T(sum, x, 0x1.b53362p-5f);
  sum = dvm_impl_mad_T(sum, x, 0x1.11305cp-3f);
  return dvm_impl_mad_T(sum, x, 0x1.5554d2p-2f);
}

/* p(r^2), for r cot(r) = 1 + r^2 p(r^2) up to just over pi / 4. The fit's error is below
 * 2^-57.1. */
T FN_tuned_cot_f64(T x) {
  T sum = -0x1.aa5dbp-29;
  sum = dvm_impl_mad_T(sum, x, -0x1.69457p-26);
  sum = dvm_impl_mad_T(sum, x, -0x1.d8c27p-23);
  sum = dvm_impl_mad_T(sum, x, -0x1.2272cc67442bep-19);
  sum = dvm_impl_mad_T(sum, x, -0x1.66a96952e682ep-16);
  sum = dvm_impl_mad_T(sum, x, -0x1.bbd776c27d51ep-13);
  sum = dvm_impl_mad_T(sum, x, -0x1.1566abc3b4b4fp-9);
  sum = dvm_impl_mad_T(sum, x, -0x1.6c16c16c116cfp-6);
  return dvm_impl_mad_T(sum, x, -0x1.555555555556bp-2);
}

/* p(u), for sin(pi r) = r (2 + u p(u)) with u = 1/4 - r^2 >= 0. The fit's error is below
 * 2^-34.3. */
T FN_tuned_arch_f32(T x) {
  T sum = 0x1.c9b0c6p-8f;
  sum = dvm_impl_mad_T(sum, x, 0x1.2c34fcp-4f);
  sum = dvm_impl_mad_T(sum, x, 0x1.0b0da6p-1f);
  sum = dvm_impl_mad_T(sum, x, 0x1.10b0ccp+1f);
  return dvm_impl_mad_T(sum, x, 0x1p+2f);
}

/* p(u), for sin(pi r) = r (2 + u p(u)) with u = 1/4 - r^2 >= 0. The fit's error is below
 * 2^-60.4. */
T FN_tuned_arch_f64(T x) {
  T sum = 0x1.9d5b9p-21;
  sum = dvm_impl_mad_T(sum, x, 0x1.55a5bp-16);
  sum = dvm_impl_mad_T(sum, x, 0x1.c22b9b6c70ffp-12);
  sum = dvm_impl_mad_T(sum, x, 0x1.b707807a25db9p-8);
  sum = dvm_impl_mad_T(sum, x, 0x1.2c79afacd3bf9p-4);
  sum = dvm_impl_mad_T(sum, x, 0x1.0b0cd906e42c3p-1);
  sum = dvm_impl_mad_T(sum, x, 0x1.10b0cd906e8f5p+1);
  return dvm_impl_mad_T(sum, x, 0x1.fffffffffffffp+1);
}

/* p(r^2), for sin(pi r) = r pi + r p(r^2) with |r| <= 1/4. The fit's error is below 2^-28.1. */
T FN_tuned_sinpi_f32(T x) {
  T sum = -0x1.2d9e5ap-1f;
  sum = dvm_impl_mad_T(sum, x, 0x1.465edcp+1f);
  sum = dvm_impl_mad_T(sum, x, -0x1.4abbbap+2f);
  return dvm_impl_mad_T(sum, x, -0x1.9e5ee4p-24f);
}

/* p(r^2), for cos(pi r) = 1 + r^2 p(r^2) with |r| <= 1/4. The fit's error is below 2^-30.8. */
T FN_tuned_cospi_f32(T x) {
  T sum = 0x1.d684aap-3f;
  sum = dvm_impl_mad_T(sum, x, -0x1.55b7cep+0f);
  sum = dvm_impl_mad_T(sum, x, 0x1.03c1b8p+2f);
  return dvm_impl_mad_T(sum, x, -0x1.3bd3ccp+2f);
}

/* p(r^2), for sin(pi r) = r pi + r p(r^2) with |r| <= 1/4. The fit's error is below 2^-57.7. */
T FN_tuned_sinpi_f64(T x) {
  T sum = 0x1.e3f05p-12;
  sum = dvm_impl_mad_T(sum, x, -0x1.e3007p-8);
  sum = dvm_impl_mad_T(sum, x, 0x1.50782fe30de04p-4);
  sum = dvm_impl_mad_T(sum, x, -0x1.32d2cce2fded3p-1);
  sum = dvm_impl_mad_T(sum, x, 0x1.466bc67758ab7p+1);
  sum = dvm_impl_mad_T(sum, x, -0x1.4abbce625be45p+2);
  return dvm_impl_mad_T(sum, x, 0x1.19064a384a56ap-53);
}

/* p(r^2), for cos(pi r) = 1 + r^2 p(r^2) with |r| <= 1/4. The fit's error is below 2^-61.1. */
T FN_tuned_cospi_f64(T x) {
  T sum = -0x1.b1674p-14;
  sum = dvm_impl_mad_T(sum, x, 0x1.f9c8ap-10);
  sum = dvm_impl_mad_T(sum, x, -0x1.a6d1e72ff82dap-6);
  sum = dvm_impl_mad_T(sum, x, 0x1.e1f5067b99384p-3);
  sum = dvm_impl_mad_T(sum, x, -0x1.55d3c7e3c3292p+0);
  sum = dvm_impl_mad_T(sum, x, 0x1.03c1f081b5a67p+2);
  return dvm_impl_mad_T(sum, x, -0x1.3bd3cc9be45dep+2);
}

/* p(t^2), for atan(t) = t + t^3 p(t^2) with |t| <= 1. The fit's error is below 2^-25.8. */
T FN_tuned_atan_f32(T x) {
  T sum = 0x1.7ec1c4p-9f;
  sum = dvm_impl_mad_T(sum, x, -0x1.0c23fep-6f);
  sum = dvm_impl_mad_T(sum, x, 0x1.61f756p-5f);
  sum = dvm_impl_mad_T(sum, x, -0x1.3553f4p-4f);
  sum = dvm_impl_mad_T(sum, x, 0x1.b4dfdcp-4f);
  sum = dvm_impl_mad_T(sum, x, -0x1.230abp-3f);
  sum = dvm_impl_mad_T(sum, x, 0x1.9978eep-3f);
  return dvm_impl_mad_T(sum, x, -0x1.5554dcp-2f);
}
