/* p(t), for lgamma(2 + t) = t lgamma_slope + t^2 p(t) with |t| <= 1/2. The fit's error is
 * below 2^-55.8. Made by coefficients/special/gamma.sollya. */
T FN(T x) {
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
