/* Made by tools/coefficients.py from coefficients/math/bessel.sollya. */

/* p(x^2 - 48), for J0(x) / x^0 without its two zeros up to 8. The fit's error is below
 * 2^-24.8. */
T FN_tuned_order0_j_f32(T x) {
  T sum = 0x1.3bd746p-65f;
  sum = dvm_impl_mad_T(sum, x, -0x1.5d3c0cp-57f);
  sum = dvm_impl_mad_T(sum, x, 0x1.8fab84p-49f);
  sum = dvm_impl_mad_T(sum, x, -0x1.5ad754p-41f);
  sum = dvm_impl_mad_T(sum, x, 0x1.b9cdbap-34f);
  sum = dvm_impl_mad_T(sum, x, -0x1.84fcbp-27f);
  sum = dvm_impl_mad_T(sum, x, 0x1.ae16bcp-21f);
  sum = dvm_impl_mad_T(sum, x, -0x1.f81c82p-16f);
  return dvm_impl_mad_T(sum, x, 0x1.a7a0f6p-12f);
}

/* p(x^2 - 48), for J0(x) / x^0 without its two zeros up to 8. The fit's error is below
 * 2^-54.0. */
T FN_tuned_order0_j_f64(T x) {
  T sum = -0x1.b364fp-112;
  sum = dvm_impl_mad_T(sum, x, 0x1.26e1dp-102);
  sum = dvm_impl_mad_T(sum, x, -0x1.b586cp-93);
  sum = dvm_impl_mad_T(sum, x, 0x1.10448dd2899d3p-83);
  sum = dvm_impl_mad_T(sum, x, -0x1.1e399d3e606e2p-74);
  sum = dvm_impl_mad_T(sum, x, 0x1.f3b69c8b3e45fp-66);
  sum = dvm_impl_mad_T(sum, x, -0x1.630296ec2abbp-57);
  sum = dvm_impl_mad_T(sum, x, 0x1.904f22c720311p-49);
  sum = dvm_impl_mad_T(sum, x, -0x1.5ac49def428dp-41);
  sum = dvm_impl_mad_T(sum, x, 0x1.b9cc13b058e86p-34);
  sum = dvm_impl_mad_T(sum, x, -0x1.84fcf31f4c6a4p-27);
  sum = dvm_impl_mad_T(sum, x, 0x1.ae16c6492130dp-21);
  sum = dvm_impl_mad_T(sum, x, -0x1.f81c808331ce5p-16);
  return dvm_impl_mad_T(sum, x, 0x1.a7a0f517175f9p-12);
}

/* p(x - 5), for Y0(x) without its first three zeros, with 3/2 <= x <= 8. The fit's error is
 * below 2^-24.6. */
T FN_tuned_order0_y_f32(T x) {
  T sum = -0x1.8f50c8p-41f;
  sum = dvm_impl_mad_T(sum, x, 0x1.d69582p-41f);
  sum = dvm_impl_mad_T(sum, x, 0x1.70e878p-36f);
  sum = dvm_impl_mad_T(sum, x, -0x1.f38826p-38f);
  sum = dvm_impl_mad_T(sum, x, -0x1.6bb3cp-32f);
  sum = dvm_impl_mad_T(sum, x, 0x1.254e84p-32f);
  sum = dvm_impl_mad_T(sum, x, 0x1.0ecc2cp-30f);
  sum = dvm_impl_mad_T(sum, x, 0x1.275146p-28f);
  sum = dvm_impl_mad_T(sum, x, 0x1.eebc6ap-26f);
  sum = dvm_impl_mad_T(sum, x, -0x1.8197a6p-26f);
  sum = dvm_impl_mad_T(sum, x, -0x1.9ef09ep-18f);
  sum = dvm_impl_mad_T(sum, x, 0x1.4b67e2p-16f);
  sum = dvm_impl_mad_T(sum, x, 0x1.319eacp-12f);
  sum = dvm_impl_mad_T(sum, x, -0x1.fe50dp-11f);
  sum = dvm_impl_mad_T(sum, x, -0x1.1493a2p-7f);
  return dvm_impl_mad_T(sum, x, 0x1.1b0f8ap-5f);
}

/* p(x - 5), for Y0(x) without its first three zeros, with 3/2 <= x <= 8. The fit's error is
 * below 2^-54.1. */
T FN_tuned_order0_y_f64(T x) {
  T sum = -0x1.8e6c4p-87;
  sum = dvm_impl_mad_T(sum, x, -0x1.9db36p-85);
  sum = dvm_impl_mad_T(sum, x, 0x1.f5cb6p-81);
  sum = dvm_impl_mad_T(sum, x, 0x1.12011p-78);
  sum = dvm_impl_mad_T(sum, x, -0x1.23948p-75);
  sum = dvm_impl_mad_T(sum, x, -0x1.4b3cdp-73);
  sum = dvm_impl_mad_T(sum, x, 0x1.9d031p-71);
  sum = dvm_impl_mad_T(sum, x, 0x1.e6b0ap-69);
  sum = dvm_impl_mad_T(sum, x, -0x1.8f4179e67ecffp-67);
  sum = dvm_impl_mad_T(sum, x, -0x1.e4d778d9d9eb7p-65);
  sum = dvm_impl_mad_T(sum, x, 0x1.16665a4767ab7p-63);
  sum = dvm_impl_mad_T(sum, x, 0x1.5b87c113b3313p-61);
  sum = dvm_impl_mad_T(sum, x, -0x1.239cf08ea8f06p-60);
  sum = dvm_impl_mad_T(sum, x, -0x1.6f600fc98cd1p-58);
  sum = dvm_impl_mad_T(sum, x, 0x1.ca357ef4cd555p-58);
  sum = dvm_impl_mad_T(sum, x, 0x1.29c6c86a310cfp-55);
  sum = dvm_impl_mad_T(sum, x, -0x1.2e88b58b45cc2p-55);
  sum = dvm_impl_mad_T(sum, x, -0x1.4e83dc01488b7p-53);
  sum = dvm_impl_mad_T(sum, x, 0x1.38f38b7bbf656p-54);
  sum = dvm_impl_mad_T(sum, x, 0x1.deebd3bbc44ffp-51);
  sum = dvm_impl_mad_T(sum, x, -0x1.eed70b8fb33b1p-50);
  sum = dvm_impl_mad_T(sum, x, 0x1.8fb33d6968496p-48);
  sum = dvm_impl_mad_T(sum, x, -0x1.4707bbc5ebd9bp-45);
  sum = dvm_impl_mad_T(sum, x, 0x1.bca6b7faa9d59p-43);
  sum = dvm_impl_mad_T(sum, x, -0x1.2187eb6e8c8abp-40);
  sum = dvm_impl_mad_T(sum, x, 0x1.788688264b045p-38);
  sum = dvm_impl_mad_T(sum, x, -0x1.c7c86fa869ea5p-36);
  sum = dvm_impl_mad_T(sum, x, 0x1.405ae65d863bep-33);
  sum = dvm_impl_mad_T(sum, x, -0x1.4e9529c0674abp-30);
  sum = dvm_impl_mad_T(sum, x, 0x1.55eec5524c883p-28);
  sum = dvm_impl_mad_T(sum, x, 0x1.4171357b5fdfcp-25);
  sum = dvm_impl_mad_T(sum, x, -0x1.a6572f7a2c9a4p-26);
  sum = dvm_impl_mad_T(sum, x, -0x1.a01bf163cb639p-18);
  sum = dvm_impl_mad_T(sum, x, 0x1.4b75d1ca73371p-16);
  sum = dvm_impl_mad_T(sum, x, 0x1.31a2d3e44ae5p-12);
  sum = dvm_impl_mad_T(sum, x, -0x1.fe5101d857216p-11);
  sum = dvm_impl_mad_T(sum, x, -0x1.1493aa5ef9b9p-7);
  return dvm_impl_mad_T(sum, x, 0x1.1b0f89d9b3e0fp-5);
}

/* p(x^2), for 2/pi J0(x) / x^0 with x <= 3/2. The fit's error is below 2^-24.5. */
T FN_tuned_order0_log_f32(T x) {
  T sum = 0x1.103c7ep-18f;
  sum = dvm_impl_mad_T(sum, x, -0x1.211f08p-12f);
  sum = dvm_impl_mad_T(sum, x, 0x1.45ee38p-7f);
  sum = dvm_impl_mad_T(sum, x, -0x1.45f2e8p-3f);
  return dvm_impl_mad_T(sum, x, 0x1.45f306p-1f);
}

/* p(x^2), for 2/pi J0(x) / x^0 with x <= 3/2. The fit's error is below 2^-53.8. */
T FN_tuned_order0_log_f64(T x) {
  T sum = 0x1.adf8cp-48;
  sum = dvm_impl_mad_T(sum, x, -0x1.aed4bp-40);
  sum = dvm_impl_mad_T(sum, x, 0x1.49a83a906fecap-32);
  sum = dvm_impl_mad_T(sum, x, -0x1.72dba62f1d5e6p-25);
  sum = dvm_impl_mad_T(sum, x, 0x1.21bb9464cda6ep-18);
  sum = dvm_impl_mad_T(sum, x, -0x1.21bb945288183p-12);
  sum = dvm_impl_mad_T(sum, x, 0x1.45f306dc9d2d4p-7);
  sum = dvm_impl_mad_T(sum, x, -0x1.45f306dc9c89fp-3);
  return dvm_impl_mad_T(sum, x, 0x1.45f306dc9c883p-1);
}

/* p(x^2), for Y0(x) = 2/pi J0(x) log(x / zero) + (x^2 - zero^2) p(x^2) with x <= 3/2. The
 * fit's error is below 2^-27.9. */
T FN_tuned_order0_rest_f32(T x) {
  T sum = 0x1.ce2f2ap-24f;
  sum = dvm_impl_mad_T(sum, x, -0x1.4c712ep-17f);
  sum = dvm_impl_mad_T(sum, x, 0x1.268e92p-11f);
  sum = dvm_impl_mad_T(sum, x, -0x1.125856p-6f);
  return dvm_impl_mad_T(sum, x, 0x1.750812p-3f);
}

/* p(x^2), for Y0(x) = 2/pi J0(x) log(x / zero) + (x^2 - zero^2) p(x^2) with x <= 3/2. The
 * fit's error is below 2^-57.7. */
T FN_tuned_order0_rest_f64(T x) {
  T sum = 0x1.2568f9e532756p-55;
  sum = dvm_impl_mad_T(sum, x, -0x1.3842569c02ca4p-46);
  sum = dvm_impl_mad_T(sum, x, 0x1.2ea412328cfbap-38);
  sum = dvm_impl_mad_T(sum, x, -0x1.b796c158b47b9p-31);
  sum = dvm_impl_mad_T(sum, x, 0x1.cf04133d66a6bp-24);
  sum = dvm_impl_mad_T(sum, x, -0x1.4c030d98d4582p-17);
  sum = dvm_impl_mad_T(sum, x, 0x1.268a9aaae9dcp-11);
  sum = dvm_impl_mad_T(sum, x, -0x1.12583f4a4abb6p-6);
  return dvm_impl_mad_T(sum, x, 0x1.750811790a13cp-3);
}

/* p(1 / x^2), for |J0 + iY0|(x) = p / sqrt(x) with x >= 8. The fit's error is below 2^-24.5. */
T FN_tuned_order0_modulus_f32(T x) {
  T sum = 0x1.2f635cp-4f;
  sum = dvm_impl_mad_T(sum, x, -0x1.9822dcp-5f);
  return dvm_impl_mad_T(sum, x, 0x1.988452p-1f);
}

/* p(1 / x^2), for |J0 + iY0|(x) = p / sqrt(x) with x >= 8. The fit's error is below 2^-50.7. */
T FN_tuned_order0_modulus_f64(T x) {
  T sum = -0x1.23c4803ad996p+23;
  sum = dvm_impl_mad_T(sum, x, 0x1.e05a451dfa1fp+19);
  sum = dvm_impl_mad_T(sum, x, -0x1.904c99420c1d8p+15);
  sum = dvm_impl_mad_T(sum, x, 0x1.fb7ac269d5d67p+10);
  sum = dvm_impl_mad_T(sum, x, -0x1.4d837c87b5ce5p+6);
  sum = dvm_impl_mad_T(sum, x, 0x1.2a37aeefd364bp+2);
  sum = dvm_impl_mad_T(sum, x, -0x1.bb823b32e6fe3p-2);
  sum = dvm_impl_mad_T(sum, x, 0x1.524d906eb91d9p-4);
  sum = dvm_impl_mad_T(sum, x, -0x1.9884533c42a6p-5);
  return dvm_impl_mad_T(sum, x, 0x1.9884533d4364cp-1);
}

/* error The fit's error is below 2^-22.8. */
T FN_tuned_order0_phase_f32(T x) {
  T sum = -0x1.6e3e6cp-3f;
  sum = dvm_impl_mad_T(sum, x, 0x1.09fd2ap-4f);
  return dvm_impl_mad_T(sum, x, -0x1.ffffdcp-4f);
}

/* error The fit's error is below 2^-50.1. */
T FN_tuned_order0_phase_f64(T x) {
  T sum = -0x1.62ee287f59a07p+31;
  sum = dvm_impl_mad_T(sum, x, 0x1.28f10d72fb35cp+28);
  sum = dvm_impl_mad_T(sum, x, -0x1.de26365ad4f2bp+23);
  sum = dvm_impl_mad_T(sum, x, 0x1.073f86f20ff03p+19);
  sum = dvm_impl_mad_T(sum, x, -0x1.f6b9a00ab076p+13);
  sum = dvm_impl_mad_T(sum, x, 0x1.07ef2e0ca628p+9);
  sum = dvm_impl_mad_T(sum, x, -0x1.773d4a371ab6ep+4);
  sum = dvm_impl_mad_T(sum, x, 0x1.a355ae7b320c6p+0);
  sum = dvm_impl_mad_T(sum, x, -0x1.ad332e52208e8p-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.0aaaaaa9c48p-4);
  return dvm_impl_mad_T(sum, x, -0x1.fffffffffffc8p-4);
}

/* p(x^2), for I0(x) = (x/2)^0 (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below
 * 2^-25.9. */
T FN_tuned_order0_i_f32(T x) {
  T sum = 0x1.feb95ap-55f;
  sum = dvm_impl_mad_T(sum, x, 0x1.c337b4p-48f);
  sum = dvm_impl_mad_T(sum, x, 0x1.6c5894p-39f);
  sum = dvm_impl_mad_T(sum, x, 0x1.ff0424p-32f);
  sum = dvm_impl_mad_T(sum, x, 0x1.23c4e6p-24f);
  sum = dvm_impl_mad_T(sum, x, 0x1.c70874p-18f);
  sum = dvm_impl_mad_T(sum, x, 0x1.c71de8p-12f);
  sum = dvm_impl_mad_T(sum, x, 0x1.ffffeep-7f);
  return dvm_impl_mad_T(sum, x, 0x1p-2f);
}

/* p(x^2), for I0(x) = (x/2)^0 (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below
 * 2^-59.2. */
T FN_tuned_order0_i_f64(T x) {
  T sum = 0x1.1900ep-110;
  sum = dvm_impl_mad_T(sum, x, 0x1.13b8p-101);
  sum = dvm_impl_mad_T(sum, x, 0x1.f16a3p-92);
  sum = dvm_impl_mad_T(sum, x, 0x1.40c958ca1416p-82);
  sum = dvm_impl_mad_T(sum, x, 0x1.69e0d92e3df76p-73);
  sum = dvm_impl_mad_T(sum, x, 0x1.55ffd7ad5ae1fp-64);
  sum = dvm_impl_mad_T(sum, x, 0x1.0b3149f066592p-55);
  sum = dvm_impl_mad_T(sum, x, 0x1.522a422b9449p-47);
  sum = dvm_impl_mad_T(sum, x, 0x1.522a440ec217ap-39);
  sum = dvm_impl_mad_T(sum, x, 0x1.02e85c07b8c34p-31);
  sum = dvm_impl_mad_T(sum, x, 0x1.23456789b6036p-24);
  sum = dvm_impl_mad_T(sum, x, 0x1.c71c71c71be77p-18);
  sum = dvm_impl_mad_T(sum, x, 0x1.c71c71c71c756p-12);
  sum = dvm_impl_mad_T(sum, x, 0x1.fffffffffffffp-7);
  return dvm_impl_mad_T(sum, x, 0x1p-2);
}

/* p(1 / x - 1/16), for I0(x) = e^x p / (128 sqrt(x)) with x >= 8. The fit's error is below
 * 2^-23.5. */
T FN_tuned_order0_i_far_f32(T x) {
  T sum = 0x1.ca532ap+3f;
  sum = dvm_impl_mad_T(sum, x, 0x1.8412b4p+2f);
  sum = dvm_impl_mad_T(sum, x, 0x1.1d5ff2p+2f);
  sum = dvm_impl_mad_T(sum, x, 0x1.b875bcp+2f);
  return dvm_impl_mad_T(sum, x, 0x1.9bd42ap+5f);
}

/* p(1 / x - 1/16), for I0(x) = e^x p / (128 sqrt(x)) with x >= 8. The fit's error is below
 * 2^-53.7. */
T FN_tuned_order0_i_far_f64(T x) {
  T sum = 0x1.7028cp+61;
  sum = dvm_impl_mad_T(sum, x, 0x1.6a6a7p+56);
  sum = dvm_impl_mad_T(sum, x, -0x1.4f553p+56);
  sum = dvm_impl_mad_T(sum, x, -0x1.4fac8p+51);
  sum = dvm_impl_mad_T(sum, x, 0x1.1ced1p+50);
  sum = dvm_impl_mad_T(sum, x, 0x1.3eaa20142a522p+45);
  sum = dvm_impl_mad_T(sum, x, -0x1.2f424bdea343p+43);
  sum = dvm_impl_mad_T(sum, x, -0x1.b7dca4f644a15p+38);
  sum = dvm_impl_mad_T(sum, x, 0x1.b9ab242db3a07p+35);
  sum = dvm_impl_mad_T(sum, x, 0x1.fb79a5beb0c49p+31);
  sum = dvm_impl_mad_T(sum, x, -0x1.55617b819af87p+27);
  sum = dvm_impl_mad_T(sum, x, -0x1.caa99c150a534p+24);
  sum = dvm_impl_mad_T(sum, x, -0x1.d85808016af5cp+19);
  sum = dvm_impl_mad_T(sum, x, 0x1.031b1f3175917p+16);
  sum = dvm_impl_mad_T(sum, x, 0x1.729897ecd5453p+13);
  sum = dvm_impl_mad_T(sum, x, 0x1.51d29e0b5ae01p+10);
  sum = dvm_impl_mad_T(sum, x, 0x1.7d0c486f876ffp+7);
  sum = dvm_impl_mad_T(sum, x, 0x1.3f499daaebdd3p+5);
  sum = dvm_impl_mad_T(sum, x, 0x1.8e513d14320a5p+3);
  sum = dvm_impl_mad_T(sum, x, 0x1.75e5ee7467955p+2);
  sum = dvm_impl_mad_T(sum, x, 0x1.1daa72b5c0b5p+2);
  sum = dvm_impl_mad_T(sum, x, 0x1.b87969bb93b11p+2);
  return dvm_impl_mad_T(sum, x, 0x1.9bd428ad249a5p+5);
}

/* p(x^2 - 48), for J1(x) / x^1 without its two zeros up to 8. The fit's error is below
 * 2^-25.6. */
T FN_tuned_order1_j_f32(T x) {
  T sum = 0x1.c3821ap-70f;
  sum = dvm_impl_mad_T(sum, x, -0x1.2616fap-61f);
  sum = dvm_impl_mad_T(sum, x, 0x1.73fcb6p-53f);
  sum = dvm_impl_mad_T(sum, x, -0x1.6f3a8ep-45f);
  sum = dvm_impl_mad_T(sum, x, 0x1.0f7646p-37f);
  sum = dvm_impl_mad_T(sum, x, -0x1.1d43aap-30f);
  sum = dvm_impl_mad_T(sum, x, 0x1.88776ap-24f);
  sum = dvm_impl_mad_T(sum, x, -0x1.328a0cp-18f);
  return dvm_impl_mad_T(sum, x, 0x1.890c3ap-14f);
}

/* p(x^2 - 48), for J1(x) / x^1 without its two zeros up to 8. The fit's error is below
 * 2^-55.5. */
T FN_tuned_order1_j_f64(T x) {
  T sum = -0x1.b720ap-117;
  sum = dvm_impl_mad_T(sum, x, 0x1.40d9fp-107);
  sum = dvm_impl_mad_T(sum, x, -0x1.fe8abp-98);
  sum = dvm_impl_mad_T(sum, x, 0x1.5732b2dac7cd4p-88);
  sum = dvm_impl_mad_T(sum, x, -0x1.8852fe6e306dfp-79);
  sum = dvm_impl_mad_T(sum, x, 0x1.775fa1e895babp-70);
  sum = dvm_impl_mad_T(sum, x, -0x1.27205adc149e9p-61);
  sum = dvm_impl_mad_T(sum, x, 0x1.74b9b4d7368f4p-53);
  sum = dvm_impl_mad_T(sum, x, -0x1.6f323ce3194ap-45);
  sum = dvm_impl_mad_T(sum, x, 0x1.0f74d22ee0147p-37);
  sum = dvm_impl_mad_T(sum, x, -0x1.1d43be7dcac65p-30);
  sum = dvm_impl_mad_T(sum, x, 0x1.88777382a3367p-24);
  sum = dvm_impl_mad_T(sum, x, -0x1.328a0bc5e0154p-18);
  return dvm_impl_mad_T(sum, x, 0x1.890c398729376p-14);
}

/* p(x - 5), for Y1(x) without its first three zeros, with 3/2 <= x <= 8. The fit's error is
 * below 2^-23.7. */
T FN_tuned_order1_y_f32(T x) {
  T sum = -0x1.79e5b2p-40f;
  sum = dvm_impl_mad_T(sum, x, -0x1.600f72p-42f);
  sum = dvm_impl_mad_T(sum, x, 0x1.771b34p-35f);
  sum = dvm_impl_mad_T(sum, x, 0x1.18bddap-35f);
  sum = dvm_impl_mad_T(sum, x, -0x1.5b6c9ep-31f);
  sum = dvm_impl_mad_T(sum, x, -0x1.535704p-32f);
  sum = dvm_impl_mad_T(sum, x, 0x1.012f14p-28f);
  sum = dvm_impl_mad_T(sum, x, 0x1.6d0f24p-27f);
  sum = dvm_impl_mad_T(sum, x, -0x1.620ce2p-26f);
  sum = dvm_impl_mad_T(sum, x, -0x1.19a15ep-21f);
  sum = dvm_impl_mad_T(sum, x, -0x1.572486p-20f);
  sum = dvm_impl_mad_T(sum, x, 0x1.80fd5cp-15f);
  sum = dvm_impl_mad_T(sum, x, 0x1.5b0366p-15f);
  sum = dvm_impl_mad_T(sum, x, -0x1.e516cep-10f);
  sum = dvm_impl_mad_T(sum, x, -0x1.532494p-10f);
  return dvm_impl_mad_T(sum, x, 0x1.17b17ep-5f);
}

/* p(x - 5), for Y1(x) without its first three zeros, with 3/2 <= x <= 8. The fit's error is
 * below 2^-53.0. */
T FN_tuned_order1_y_f64(T x) {
  T sum = -0x1.a972bp-85;
  sum = dvm_impl_mad_T(sum, x, -0x1.2db79p-82);
  sum = dvm_impl_mad_T(sum, x, 0x1.eee22p-79);
  sum = dvm_impl_mad_T(sum, x, 0x1.870c6p-76);
  sum = dvm_impl_mad_T(sum, x, -0x1.02563p-73);
  sum = dvm_impl_mad_T(sum, x, -0x1.d064cp-71);
  sum = dvm_impl_mad_T(sum, x, 0x1.3c62ep-69);
  sum = dvm_impl_mad_T(sum, x, 0x1.4f7e5p-66);
  sum = dvm_impl_mad_T(sum, x, -0x1.f131ba00b7528p-66);
  sum = dvm_impl_mad_T(sum, x, -0x1.495ed352612c2p-62);
  sum = dvm_impl_mad_T(sum, x, 0x1.f86ab14eeb319p-63);
  sum = dvm_impl_mad_T(sum, x, 0x1.d18577c0b321dp-59);
  sum = dvm_impl_mad_T(sum, x, -0x1.28a79eea89cf6p-60);
  sum = dvm_impl_mad_T(sum, x, -0x1.e7e32a2ee58a8p-56);
  sum = dvm_impl_mad_T(sum, x, 0x1.380687382e244p-61);
  sum = dvm_impl_mad_T(sum, x, 0x1.8439d60194a16p-53);
  sum = dvm_impl_mad_T(sum, x, 0x1.def35cc8740d5p-56);
  sum = dvm_impl_mad_T(sum, x, -0x1.cbe390ff744b4p-51);
  sum = dvm_impl_mad_T(sum, x, -0x1.5c4339e2c2e8fp-52);
  sum = dvm_impl_mad_T(sum, x, 0x1.db23af2b87afdp-49);
  sum = dvm_impl_mad_T(sum, x, -0x1.169d9e0c1935ap-51);
  sum = dvm_impl_mad_T(sum, x, -0x1.d8dcb5c012be1p-52);
  sum = dvm_impl_mad_T(sum, x, -0x1.7f67561852046p-45);
  sum = dvm_impl_mad_T(sum, x, 0x1.dd88f3812fceap-43);
  sum = dvm_impl_mad_T(sum, x, -0x1.103627e30c562p-40);
  sum = dvm_impl_mad_T(sum, x, 0x1.5c070752bb07ep-38);
  sum = dvm_impl_mad_T(sum, x, -0x1.9e3374d572c33p-36);
  sum = dvm_impl_mad_T(sum, x, 0x1.84af58ff555cap-34);
  sum = dvm_impl_mad_T(sum, x, -0x1.72b568d60b69bp-31);
  sum = dvm_impl_mad_T(sum, x, 0x1.1157fb67a2a5p-27);
  sum = dvm_impl_mad_T(sum, x, -0x1.af9a306ec702bp-29);
  sum = dvm_impl_mad_T(sum, x, -0x1.14da1f756b648p-21);
  sum = dvm_impl_mad_T(sum, x, -0x1.60d1723fae2e9p-20);
  sum = dvm_impl_mad_T(sum, x, 0x1.80df6558b9ccp-15);
  sum = dvm_impl_mad_T(sum, x, 0x1.5b4b0a6e11734p-15);
  sum = dvm_impl_mad_T(sum, x, -0x1.e5163e41cd509p-10);
  sum = dvm_impl_mad_T(sum, x, -0x1.53253091db05fp-10);
  return dvm_impl_mad_T(sum, x, 0x1.17b17d7286ed4p-5);
}

/* p(x^2), for 2/pi J1(x) / x^1 with x <= 3/2. The fit's error is below 2^-24.5. */
T FN_tuned_order1_log_f32(T x) {
  T sum = 0x1.acd186p-22f;
  sum = dvm_impl_mad_T(sum, x, -0x1.20dde4p-15f);
  sum = dvm_impl_mad_T(sum, x, 0x1.b28fd8p-10f);
  sum = dvm_impl_mad_T(sum, x, -0x1.45f2dcp-5f);
  return dvm_impl_mad_T(sum, x, 0x1.45f306p-2f);
}

/* p(x^2), for 2/pi J1(x) / x^1 with x <= 3/2. The fit's error is below 2^-53.8. */
T FN_tuned_order1_log_f64(T x) {
  T sum = 0x1.e736bp-52;
  sum = dvm_impl_mad_T(sum, x, -0x1.b2bb3p-44);
  sum = dvm_impl_mad_T(sum, x, 0x1.78cf7a73033fdp-36);
  sum = dvm_impl_mad_T(sum, x, -0x1.ee7a718afbbc1p-29);
  sum = dvm_impl_mad_T(sum, x, 0x1.cf928798f2081p-22);
  sum = dvm_impl_mad_T(sum, x, -0x1.21bb94534330ep-15);
  sum = dvm_impl_mad_T(sum, x, 0x1.b2995e7b7e227p-10);
  sum = dvm_impl_mad_T(sum, x, -0x1.45f306dc9c8bdp-5);
  return dvm_impl_mad_T(sum, x, 0x1.45f306dc9c883p-2);
}

/* p(x^2), for Y1(x) = 2/pi (J1(x) log(x) - 1 / x) + x p(x^2) with x <= 3/2. The fit's error
 * is below 2^-27.4. */
T FN_tuned_order1_rest_f32(T x) {
  T sum = -0x1.fe2a86p-21f;
  sum = dvm_impl_mad_T(sum, x, 0x1.2c3b4ap-14f);
  sum = dvm_impl_mad_T(sum, x, -0x1.835af6p-9f);
  sum = dvm_impl_mad_T(sum, x, 0x1.bd397ep-5f);
  return dvm_impl_mad_T(sum, x, -0x1.918662p-3f);
}

/* p(x^2), for Y1(x) = 2/pi (J1(x) log(x) - 1 / x) + x p(x^2) with x <= 3/2. The fit's error
 * is below 2^-56.8. */
T FN_tuned_order1_rest_f64(T x) {
  T sum = -0x1.fead7ce8b80a3p-51;
  sum = dvm_impl_mad_T(sum, x, 0x1.29aed4d529c69p-42);
  sum = dvm_impl_mad_T(sum, x, -0x1.f0c9be25db79ep-35);
  sum = dvm_impl_mad_T(sum, x, 0x1.32e59bff4455fp-27);
  sum = dvm_impl_mad_T(sum, x, -0x1.0a780ab302d94p-20);
  sum = dvm_impl_mad_T(sum, x, 0x1.2c7dbffca890fp-14);
  sum = dvm_impl_mad_T(sum, x, -0x1.835b97894b4d8p-9);
  sum = dvm_impl_mad_T(sum, x, 0x1.bd3975c75b48fp-5);
  return dvm_impl_mad_T(sum, x, -0x1.91866143cbc8ap-3);
}

/* p(1 / x^2), for |J1 + iY1|(x) = p / sqrt(x) with x >= 8. The fit's error is below 2^-23.5. */
T FN_tuned_order1_modulus_f32(T x) {
  T sum = -0x1.20e80cp-3f;
  sum = dvm_impl_mad_T(sum, x, 0x1.323ab8p-3f);
  return dvm_impl_mad_T(sum, x, 0x1.988456p-1f);
}

/* p(1 / x^2), for |J1 + iY1|(x) = p / sqrt(x) with x >= 8. The fit's error is below 2^-50.5. */
T FN_tuned_order1_modulus_f64(T x) {
  T sum = 0x1.53aa4b428bd4p+23;
  sum = dvm_impl_mad_T(sum, x, -0x1.18fbfdbd4c479p+20);
  sum = dvm_impl_mad_T(sum, x, 0x1.d8a353a9f58e3p+15);
  sum = dvm_impl_mad_T(sum, x, -0x1.310ae43cc2ba9p+11);
  sum = dvm_impl_mad_T(sum, x, 0x1.9efa3daeec0fcp+6);
  sum = dvm_impl_mad_T(sum, x, -0x1.8aba357b02267p+2);
  sum = dvm_impl_mad_T(sum, x, 0x1.48f80ba55d94dp-1);
  sum = dvm_impl_mad_T(sum, x, -0x1.3bf655c7b44adp-3);
  sum = dvm_impl_mad_T(sum, x, 0x1.32633e6da7e88p-3);
  return dvm_impl_mad_T(sum, x, 0x1.9884533d43656p-1);
}

/* error The fit's error is below 2^-22.1. */
T FN_tuned_order1_phase_f32(T x) {
  T sum = 0x1.4d37e2p-2f;
  sum = dvm_impl_mad_T(sum, x, -0x1.4f7dd2p-3f);
  return dvm_impl_mad_T(sum, x, 0x1.7ffff2p-2f);
}

/* error The fit's error is below 2^-49.9. */
T FN_tuned_order1_phase_f64(T x) {
  T sum = 0x1.981fee0def139p+31;
  sum = dvm_impl_mad_T(sum, x, -0x1.567604829ad81p+28);
  sum = dvm_impl_mad_T(sum, x, 0x1.152677bbd7289p+24);
  sum = dvm_impl_mad_T(sum, x, -0x1.341d39764c3e2p+19);
  sum = dvm_impl_mad_T(sum, x, 0x1.2b9c6093fbf4ap+14);
  sum = dvm_impl_mad_T(sum, x, -0x1.452f4512baac3p+9);
  sum = dvm_impl_mad_T(sum, x, 0x1.e9928008def96p+4);
  sum = dvm_impl_mad_T(sum, x, -0x1.2f46f2a64feb6p+1);
  sum = dvm_impl_mad_T(sum, x, 0x1.7bccca05de119p-2);
  sum = dvm_impl_mad_T(sum, x, -0x1.4fffffff7cd8fp-3);
  return dvm_impl_mad_T(sum, x, 0x1.7fffffffffffp-2);
}

/* p(x^2), for I1(x) = (x/2)^1 (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below
 * 2^-27.8. */
T FN_tuned_order1_i_f32(T x) {
  T sum = 0x1.84f72ep-58f;
  sum = dvm_impl_mad_T(sum, x, 0x1.b5cddcp-51f);
  sum = dvm_impl_mad_T(sum, x, 0x1.656c7cp-42f);
  sum = dvm_impl_mad_T(sum, x, 0x1.255aa6p-34f);
  sum = dvm_impl_mad_T(sum, x, 0x1.84bd5ep-27f);
  sum = dvm_impl_mad_T(sum, x, 0x1.6c0f1p-20f);
  sum = dvm_impl_mad_T(sum, x, 0x1.c71d02p-14f);
  sum = dvm_impl_mad_T(sum, x, 0x1.555552p-8f);
  return dvm_impl_mad_T(sum, x, 0x1p-3f);
}

/* p(x^2), for I1(x) = (x/2)^1 (1 + x^2 p(x^2)) with |x| <= 8. The fit's error is below
 * 2^-60.7. */
T FN_tuned_order1_i_f64(T x) {
  T sum = 0x1.1471ap-114;
  sum = dvm_impl_mad_T(sum, x, 0x1.29f3dp-105);
  sum = dvm_impl_mad_T(sum, x, 0x1.1b832p-95);
  sum = dvm_impl_mad_T(sum, x, 0x1.8af96ea3f3e7p-86);
  sum = dvm_impl_mad_T(sum, x, 0x1.e27b3905bc8e8p-77);
  sum = dvm_impl_mad_T(sum, x, 0x1.f174b79d73fb1p-68);
  sum = dvm_impl_mad_T(sum, x, 0x1.ab82059ddd32dp-59);
  sum = dvm_impl_mad_T(sum, x, 0x1.2c9757c28d3a3p-50);
  sum = dvm_impl_mad_T(sum, x, 0x1.522a4406365c3p-42);
  sum = dvm_impl_mad_T(sum, x, 0x1.27e4fb76ed0ep-34);
  sum = dvm_impl_mad_T(sum, x, 0x1.845c8a0cecec7p-27);
  sum = dvm_impl_mad_T(sum, x, 0x1.6c16c16c16856p-20);
  sum = dvm_impl_mad_T(sum, x, 0x1.c71c71c71c73ap-14);
  sum = dvm_impl_mad_T(sum, x, 0x1.5555555555555p-8);
  return dvm_impl_mad_T(sum, x, 0x1p-3);
}

/* p(1 / x - 1/16), for I1(x) = e^x p / (128 sqrt(x)) with x >= 8. The fit's error is below
 * 2^-23.6. */
T FN_tuned_order1_i_far_f32(T x) {
  T sum = -0x1.107c9cp+4f;
  sum = dvm_impl_mad_T(sum, x, -0x1.048da8p+3f);
  sum = dvm_impl_mad_T(sum, x, -0x1.cb981ap+2f);
  sum = dvm_impl_mad_T(sum, x, -0x1.3f785p+4f);
  return dvm_impl_mad_T(sum, x, 0x1.8ebe78p+5f);
}

/* p(1 / x - 1/16), for I1(x) = e^x p / (128 sqrt(x)) with x >= 8. The fit's error is below
 * 2^-54.5. */
T FN_tuned_order1_i_far_f64(T x) {
  T sum = -0x1.b097p+61;
  sum = dvm_impl_mad_T(sum, x, -0x1.36f17p+56);
  sum = dvm_impl_mad_T(sum, x, 0x1.7f5ccp+56);
  sum = dvm_impl_mad_T(sum, x, 0x1.2b587p+51);
  sum = dvm_impl_mad_T(sum, x, -0x1.3ded5p+50);
  sum = dvm_impl_mad_T(sum, x, -0x1.28a59949ce5dep+45);
  sum = dvm_impl_mad_T(sum, x, 0x1.4c646c59981eap+43);
  sum = dvm_impl_mad_T(sum, x, 0x1.aba40452da2c9p+38);
  sum = dvm_impl_mad_T(sum, x, -0x1.e1c0bd9a98c9p+35);
  sum = dvm_impl_mad_T(sum, x, -0x1.006f0f540f8b1p+32);
  sum = dvm_impl_mad_T(sum, x, 0x1.81904eda3c9bap+27);
  sum = dvm_impl_mad_T(sum, x, 0x1.dfebf7f0c8eeap+24);
  sum = dvm_impl_mad_T(sum, x, 0x1.d58c264bfd7ccp+19);
  sum = dvm_impl_mad_T(sum, x, -0x1.2107b86c15e5cp+16);
  sum = dvm_impl_mad_T(sum, x, -0x1.91d8a8febee96p+13);
  sum = dvm_impl_mad_T(sum, x, -0x1.727f206c73b5bp+10);
  sum = dvm_impl_mad_T(sum, x, -0x1.ad8b8fadcfea1p+7);
  sum = dvm_impl_mad_T(sum, x, -0x1.7613727ca1fbp+5);
  sum = dvm_impl_mad_T(sum, x, -0x1.ec8e11be6ee19p+3);
  sum = dvm_impl_mad_T(sum, x, -0x1.f89c2309e9e29p+2);
  sum = dvm_impl_mad_T(sum, x, -0x1.cbc54df1e00a1p+2);
  sum = dvm_impl_mad_T(sum, x, -0x1.3f796198ee602p+4);
  return dvm_impl_mad_T(sum, x, 0x1.8ebe783a8403p+5);
}
