/* Made by tools/coefficients.py from coefficients/math/exp.sollya. */

/* p(r), for e^r - 1 = r + r^2 p(r) with -0.3466 < r < 0.41. The fit's error is below 2^-29.9. */
T FN_tuned_expm1_f32(T x) {
  T sum = 0x1.ae4b4cp-13f;
  sum = dvm_impl_mad_T(sum, x, 0x1.6d60acp-10f);
  sum = dvm_impl_mad_T(sum, x, 0x1.11087ap-7f);
  sum = dvm_impl_mad_T(sum, x, 0x1.5554d8p-5f);
  sum = dvm_impl_mad_T(sum, x, 0x1.55555ap-3f);
  return dvm_impl_mad_T(sum, x, 0x1p-1f);
}

/* p(r), for e^r - 1 = r + r^2 p(r) with -0.3466 < r < 0.41. The fit's error is below 2^-59.7. */
T FN_tuned_expm1_f64(T x) {
  T sum = 0x1.2652dp-29;
  sum = dvm_impl_mad_T(sum, x, 0x1.af6c9p-26);
  sum = dvm_impl_mad_T(sum, x, 0x1.27e08p-22);
  sum = dvm_impl_mad_T(sum, x, 0x1.71ddeef2b24dep-19);
  sum = dvm_impl_mad_T(sum, x, 0x1.a01a0392265c7p-16);
  sum = dvm_impl_mad_T(sum, x, 0x1.a01a01b4485f1p-13);
  sum = dvm_impl_mad_T(sum, x, 0x1.6c16c16bc007p-10);
  sum = dvm_impl_mad_T(sum, x, 0x1.111111110e9acp-7);
  sum = dvm_impl_mad_T(sum, x, 0x1.55555555555eep-5);
  sum = dvm_impl_mad_T(sum, x, 0x1.555555555555cp-3);
  return dvm_impl_mad_T(sum, x, 0x1p-1);
}

/* p(r), for 10^r = 1 + r p(r) with |r| < 0.1506. The fit's error is below 2^-57.4. */
T FN_tuned_exp10_f64(T x) {
  T sum = 0x1.f73b6p-13;
  sum = dvm_impl_mad_T(sum, x, 0x1.2f712p-10);
  sum = dvm_impl_mad_T(sum, x, 0x1.489a1p-8);
  sum = dvm_impl_mad_T(sum, x, 0x1.4116614badf34p-6);
  sum = dvm_impl_mad_T(sum, x, 0x1.16e4ded12f346p-4);
  sum = dvm_impl_mad_T(sum, x, 0x1.a7ed70a02bab2p-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.1429ffd22a4a2p-1);
  sum = dvm_impl_mad_T(sum, x, 0x1.2bd7609fd5543p+0);
  sum = dvm_impl_mad_T(sum, x, 0x1.0470591de2b1cp+1);
  sum = dvm_impl_mad_T(sum, x, 0x1.53524c73cea76p+1);
  return dvm_impl_mad_T(sum, x, 0x1.26bb1bbb55516p+1);
}

/* p(s^2), for 2 atanh(s) = 2 s + s^3 p(s^2) with |s| < 0.1716. The fit's error is below
 * 2^-30.2. */
T FN_tuned_log_f32(T x) {
  T sum = 0x1.31e096p-2f;
  sum = dvm_impl_mad_T(sum, x, 0x1.995ed6p-2f);
  return dvm_impl_mad_T(sum, x, 0x1.55557ap-1f);
}

/* p(s^2), for 2 atanh(s) = 2 s + s^3 p(s^2) with |s| < 0.1716. The fit's error is below
 * 2^-59.4. */
T FN_tuned_log_f64(T x) {
  T sum = 0x1.2f042p-3;
  sum = dvm_impl_mad_T(sum, x, 0x1.39a1ep-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.74663d39082a8p-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.c71c521314b48p-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.24924941e294p-2);
  sum = dvm_impl_mad_T(sum, x, 0x1.999999997ff0ap-2);
  return dvm_impl_mad_T(sum, x, 0x1.5555555555592p-1);
}

/* The same with |s| < 0.2003. The fit's error is below 2^-28.3. */
T FN_tuned_log1p_f32(T x) {
  T sum = 0x1.36eef4p-2f;
  sum = dvm_impl_mad_T(sum, x, 0x1.992a98p-2f);
  return dvm_impl_mad_T(sum, x, 0x1.5555b4p-1f);
}

/* The same with |s| < 0.2003. The fit's error is below 2^-55.8. */
T FN_tuned_log1p_f64(T x) {
  T sum = 0x1.3adbfp-3;
  sum = dvm_impl_mad_T(sum, x, 0x1.384f1p-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.7475123fc7bbdp-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.c71c0041c3979p-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.249249b3dc5abp-2);
  sum = dvm_impl_mad_T(sum, x, 0x1.99999998ee675p-2);
  return dvm_impl_mad_T(sum, x, 0x1.555555555577ep-1);
}

/* The same with |s| < 0.1716, over log(2). The fit's error is below 2^-30.1. */
T FN_tuned_base2_f32(T x) {
  T sum = 0x1.b93e2ep-2f;
  sum = dvm_impl_mad_T(sum, x, 0x1.274ca2p-1f);
  return dvm_impl_mad_T(sum, x, 0x1.ec70d2p-1f);
}

/* The same with |s| < 0.1716, over log(2). The fit's error is below 2^-59.4. */
T FN_tuned_base2_f64(T x) {
  T sum = 0x1.b529p-3;
  sum = dvm_impl_mad_T(sum, x, 0x1.c479dp-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.0ca11dd6e77fap-2);
  sum = dvm_impl_mad_T(sum, x, 0x1.484afcfa3124ap-2);
  sum = dvm_impl_mad_T(sum, x, 0x1.a61762d1f5a0dp-2);
  sum = dvm_impl_mad_T(sum, x, 0x1.2776c50ee73e9p-1);
  return dvm_impl_mad_T(sum, x, 0x1.ec709dc3a0455p-1);
}

/* The same with |s| < 0.1716, over log(10). The fit's error is below 2^-30.2. */
T FN_tuned_base10_f32(T x) {
  T sum = 0x1.09ad46p-3f;
  sum = dvm_impl_mad_T(sum, x, 0x1.63932ap-3f);
  return dvm_impl_mad_T(sum, x, 0x1.287a96p-2f);
}

/* The same with |s| < 0.1716, over log(10). The fit's error is below 2^-59.4. */
T FN_tuned_base10_f64(T x) {
  T sum = 0x1.0734fp-4;
  sum = dvm_impl_mad_T(sum, x, 0x1.106aap-4);
  sum = dvm_impl_mad_T(sum, x, 0x1.4376477cb9d19p-4);
  sum = dvm_impl_mad_T(sum, x, 0x1.8b4dd75b3f0e1p-4);
  sum = dvm_impl_mad_T(sum, x, 0x1.fc3fa648270bp-4);
  sum = dvm_impl_mad_T(sum, x, 0x1.63c627750ea62p-3);
  return dvm_impl_mad_T(sum, x, 0x1.287a7636f4394p-2);
}

/* p(s^2), for 2 log2_e atanh(s) = 2 log2_e s + s p(s^2) with |s| < 0.1716. The fit's error is
 * below 2^-30.4. */
T FN_tuned_log2_f32(T x) {
  T sum = 0x1.ba194p-2f;
  sum = dvm_impl_mad_T(sum, x, 0x1.27471cp-1f);
  sum = dvm_impl_mad_T(sum, x, 0x1.ec70e6p-1f);
  return dvm_impl_mad_T(sum, x, 0x1.39d29ep-25f);
}

/* p(x^2), for sinh(x) = x + x^3 p(x^2) with |x| < 1. The fit's error is below 2^-25.3. */
T FN_tuned_sinh_f32(T x) {
  T sum = 0x1.ab3fdp-13f;
  sum = dvm_impl_mad_T(sum, x, 0x1.10f768p-7f);
  return dvm_impl_mad_T(sum, x, 0x1.555598p-3f);
}

/* p(x^2), for tanh(x) = x + x^3 p(x^2) with |x| < 3/4. The fit's error is below 2^-24.8. */
T FN_tuned_tanh_f32(T x) {
  T sum = -0x1.389e62p-8f;
  sum = dvm_impl_mad_T(sum, x, 0x1.4234d4p-6f);
  sum = dvm_impl_mad_T(sum, x, -0x1.b5608ep-5f);
  sum = dvm_impl_mad_T(sum, x, 0x1.10ed68p-3f);
  return dvm_impl_mad_T(sum, x, -0x1.5554a4p-2f);
}

/* p(r^2), for r coth(r) = 1 + r^2 p(r^2) with |r| < 0.1733. The fit's error is below 2^-59.7. */
T FN_tuned_coth_f64(T x) {
  T sum = 0x1.63769p-16;
  sum = dvm_impl_mad_T(sum, x, -0x1.bbd42p-13);
  sum = dvm_impl_mad_T(sum, x, 0x1.1566aaf5864e6p-9);
  sum = dvm_impl_mad_T(sum, x, -0x1.6c16c16bed7b6p-6);
  return dvm_impl_mad_T(sum, x, 0x1.555555555554p-2);
}

/* p(x^2), for atanh(x) = x + x^3 p(x^2) with |x| < 9/16. The fit's error is below 2^-26.6. */
T FN_tuned_atanh_f32(T x) {
  T sum = 0x1.d3283p-3f;
  sum = dvm_impl_mad_T(sum, x, 0x1.7f10a6p-7f);
  sum = dvm_impl_mad_T(sum, x, 0x1.09637cp-3f);
  sum = dvm_impl_mad_T(sum, x, 0x1.2047b4p-3f);
  sum = dvm_impl_mad_T(sum, x, 0x1.99d1dp-3f);
  return dvm_impl_mad_T(sum, x, 0x1.5554dcp-2f);
}

/* p(c - 1), for t = s (1 + (c - 1) p(c - 1)) with s = sinh(t), c = cosh(t) < 25/16. The fit's
 * error is below 2^-24.4. */
T FN_tuned_area_f32(T x) {
  T sum = -0x1.799744p-8f;
  sum = dvm_impl_mad_T(sum, x, 0x1.6e179ep-6f);
  sum = dvm_impl_mad_T(sum, x, -0x1.cda00cp-5f);
  sum = dvm_impl_mad_T(sum, x, 0x1.10e06ap-3f);
  return dvm_impl_mad_T(sum, x, -0x1.555464p-2f);
}
