/* Made by tools/coefficients.py from coefficients/log.sollya. */

/* p(f), for log(1 + f) = f - f^2 / 2 + f^3 p(f) with -0.293 < f < 0.4143. The fit's error is
 * below 2^-26.6. */
T FN_log_f32(T x) {
  T sum = -0x1.4c628cp-4f;
  sum = dvm_fma_rn_T(sum, x, 0x1.0ae6ep-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0c0eb4p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.21cd2cp-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.548186p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.99b034p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.000216p-2f);
  return dvm_fma_rn_T(sum, x, 0x1.55552ep-2f);
}

/* p(s^2), for 2 atanh(s) = 2 s + s^3 p(s^2) with |s| < 0.1716. The fit's error is below
 * 2^-59.4. */
T FN_log_f64(T x) {
  T sum = 0x1.2f042p-3;
  sum = dvm_fma_rn_T(sum, x, 0x1.39a1ep-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.74663d39082a8p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c521314b48p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.24924941e294p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.999999997ff0ap-2);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555592p-1);
}

/* p(s^2), for 2 atanh(s) = 2 s + 2/3 s^3 + s^5 p(s^2) with |s| < 0.1716. The fit's error is
 * below 2^-36.7. */
T FN_log_wide_f32(T x) {
  T sum = 0x1.dfa11ep-3f;
  sum = dvm_fma_rn_T(sum, x, 0x1.24528p-2f);
  return dvm_fma_rn_T(sum, x, 0x1.999ap-2f);
}

/* p(s^2), for 2 atanh(s) = 2 s + 2/3 s^3 + s^5 p(s^2) with |s| < 0.1716. The fit's error is
 * below 2^-73.4. */
T FN_log_wide_f64(T x) {
  T sum = 0x1.eac0bp-4;
  sum = dvm_fma_rn_T(sum, x, 0x1.de3e1p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.11206b2ab382dp-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b1364e45ccd6p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.745d1828f182ap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c59755ap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.2492492492f4cp-2);
  return dvm_fma_rn_T(sum, x, 0x1.9999999999996p-2);
}
