/* Made by tools/coefficients.py from coefficients/special/gamma.sollya. */

/* p(t), for lgamma(2 + t) = t lgamma_slope + t^2 p(t) with |t| <= 1/2. The fit's error is
 * below 2^-27.7. */
T FN_lgamma_near_f32(T x) {
  T sum = 0x1.5b0138p-14f;
  sum = dvm_fma_rn_T(sum, x, -0x1.06754ep-12f);
  sum = dvm_fma_rn_T(sum, x, 0x1.12abc6p-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.375366p-10f);
  sum = dvm_fma_rn_T(sum, x, 0x1.7a78f4p-9f);
  sum = dvm_fma_rn_T(sum, x, -0x1.e40adep-8f);
  sum = dvm_fma_rn_T(sum, x, 0x1.513318p-6f);
  sum = dvm_fma_rn_T(sum, x, -0x1.13ep-4f);
  return dvm_fma_rn_T(sum, x, 0x1.4a34ccp-2f);
}

/* p(t), for lgamma(2 + t) = t lgamma_slope + t^2 p(t) with |t| <= 1/2. The fit's error is
 * below 2^-55.8. */
T FN_lgamma_near_f64(T x) {
  T sum = 0x1.021403c606e92p-23;
  sum = dvm_fma_rn_T(sum, x, -0x1.1bb55e1a40e19p-23);
  sum = dvm_fma_rn_T(sum, x, 0x1.2479a633bd7p-23);
  sum = dvm_fma_rn_T(sum, x, -0x1.d086888ebc07p-22);
  sum = dvm_fma_rn_T(sum, x, 0x1.0a15141eb4ea1p-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.12526c80e939bp-19);
  sum = dvm_fma_rn_T(sum, x, 0x1.24f2c16ebcea7p-18);
  sum = dvm_fma_rn_T(sum, x, -0x1.3cb60c4419d5bp-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.58146223cd693p-16);
  sum = dvm_fma_rn_T(sum, x, -0x1.78de8500f704bp-15);
  sum = dvm_fma_rn_T(sum, x, 0x1.a127882eb8c43p-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.d3fd4bdfb5876p-13);
  sum = dvm_fma_rn_T(sum, x, 0x1.0b36afd0a12f1p-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.38ac5c2c8dacep-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.7add6ead236c3p-9);
  sum = dvm_fma_rn_T(sum, x, -0x1.e404fc218edc7p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.51322ac7d88a9p-6);
  sum = dvm_fma_rn_T(sum, x, -0x1.13e001a557607p-4);
  return dvm_fma_rn_T(sum, x, 0x1.4a34cc4a60fa6p-2);
}

/* p(1 / x^2), where p(1 / x^2) / x is what Stirling's formula leaves of lgamma(x), x >= 5/2.
 * The fit's error is below 2^-27.5. */
T FN_lgamma_far_f32(T x) {
  T sum = -0x1.ab02bcp-12f;
  sum = dvm_fma_rn_T(sum, x, 0x1.96ecp-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c027p-9f);
  return dvm_fma_rn_T(sum, x, 0x1.555554p-4f);
}

/* p(1 / x^2), where p(1 / x^2) / x is what Stirling's formula leaves of lgamma(x), x >= 5/2.
 * The fit's error is below 2^-57.5. */
T FN_lgamma_far_f64(T x) {
  T sum = -0x1.0c8295bf86873p+3;
  sum = dvm_fma_rn_T(sum, x, 0x1.4e41a7475574p+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.83a7f9f94512p+2);
  sum = dvm_fma_rn_T(sum, x, 0x1.1b0dbc5c794bep+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.2d992ad2ab629p-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.092a896b61ebep-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.bb00f2ef934bcp-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.9de323ce58f16p-8);
  sum = dvm_fma_rn_T(sum, x, -0x1.f5ff7c032d9f3p-10);
  sum = dvm_fma_rn_T(sum, x, 0x1.b94bad2de53eap-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.38136f79430a3p-11);
  sum = dvm_fma_rn_T(sum, x, 0x1.a01a0184b684ep-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c16c16c124c2p-9);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555555p-4);
}
