/* Made by tools/coefficients.py from coefficients/math/erf.sollya. */

/* p(x - 0), for erf(x) = 1 - 2^p with 7/8 <= x <= 4. The fit's error is below 2^-24.4. */
T FN_tuned_erf_f32(T x) {
  T sum = -0x1.e3255p-10f;
  sum = dvm_impl_mad_T(sum, x, 0x1.74f27ap-6f);
  sum = dvm_impl_mad_T(sum, x, -0x1.0ef308p-3f);
  sum = dvm_impl_mad_T(sum, x, -0x1.e00cbp-1f);
  sum = dvm_impl_mad_T(sum, x, -0x1.9df21p+0f);
  return dvm_impl_mad_T(sum, x, -0x1.4326a4p-9f);
}

/* p(x - 1), for erf(x) = 1 - 2^p with 7/8 <= x <= 6. The fit's error is below 2^-53.5. */
T FN_tuned_erf_f64(T x) {
  T sum = -0x1.7830170e9f61ap-37;
  sum = dvm_impl_mad_T(sum, x, 0x1.12d66d7cd6f1cp-32);
  sum = dvm_impl_mad_T(sum, x, -0x1.6af38ed843a03p-29);
  sum = dvm_impl_mad_T(sum, x, 0x1.1a4890214f224p-26);
  sum = dvm_impl_mad_T(sum, x, -0x1.10c97e7f56ae1p-24);
  sum = dvm_impl_mad_T(sum, x, 0x1.08b78e301a4ddp-23);
  sum = dvm_impl_mad_T(sum, x, 0x1.dd75a725bcf9bp-23);
  sum = dvm_impl_mad_T(sum, x, -0x1.8fa5aafd9a795p-19);
  sum = dvm_impl_mad_T(sum, x, 0x1.d0f732093559ap-17);
  sum = dvm_impl_mad_T(sum, x, -0x1.4899cb73263fcp-15);
  sum = dvm_impl_mad_T(sum, x, 0x1.3df59bfcb1729p-15);
  sum = dvm_impl_mad_T(sum, x, 0x1.6704cdf351956p-12);
  sum = dvm_impl_mad_T(sum, x, -0x1.7603f09179ca8p-9);
  sum = dvm_impl_mad_T(sum, x, 0x1.da5764de5aeb8p-7);
  sum = dvm_impl_mad_T(sum, x, -0x1.eb31368a03516p-5);
  sum = dvm_impl_mad_T(sum, x, -0x1.37627e9b5c425p+0);
  sum = dvm_impl_mad_T(sum, x, -0x1.e75328fe78c5ep+1);
  return dvm_impl_mad_T(sum, x, -0x1.558eada6637f2p+1);
}

/* p(r), for 2^r = 1 + r p(r) with |r| <= 1/2. The fit's error is below 2^-52.0. */
T FN_tuned_exp2_f64(T x) {
  T sum = 0x1.e3a89p-28;
  sum = dvm_impl_mad_T(sum, x, 0x1.b671bp-24);
  sum = dvm_impl_mad_T(sum, x, 0x1.62c147f02b3b9p-20);
  sum = dvm_impl_mad_T(sum, x, 0x1.ffcb58ce0dcbbp-17);
  sum = dvm_impl_mad_T(sum, x, 0x1.4309126bdea33p-13);
  sum = dvm_impl_mad_T(sum, x, 0x1.5d87fe9b8d3eep-10);
  sum = dvm_impl_mad_T(sum, x, 0x1.3b2ab6fbd6dc9p-7);
  sum = dvm_impl_mad_T(sum, x, 0x1.c6b08d703e18ep-5);
  sum = dvm_impl_mad_T(sum, x, 0x1.ebfbdff82c431p-3);
  return dvm_impl_mad_T(sum, x, 0x1.62e42fefa3a12p-1);
}

/* p(r - 1/4), for erfcx(x) = r p with r = 1 / (x + 2), x >= 0. The fit's error is below
 * 2^-25.6. */
T FN_tuned_erfcx_f32(T x) {
  T sum = 0x1.58e78cp+6f;
  sum = dvm_impl_mad_T(sum, x, -0x1.38666cp+4f);
  sum = dvm_impl_mad_T(sum, x, -0x1.376792p+5f);
  sum = dvm_impl_mad_T(sum, x, 0x1.c4f80cp+3f);
  sum = dvm_impl_mad_T(sum, x, 0x1.9059ap+3f);
  sum = dvm_impl_mad_T(sum, x, -0x1.a93dbep+2f);
  sum = dvm_impl_mad_T(sum, x, -0x1.604996p+2f);
  sum = dvm_impl_mad_T(sum, x, 0x1.2a8c1cp+1f);
  sum = dvm_impl_mad_T(sum, x, 0x1.1e2db8p+2f);
  sum = dvm_impl_mad_T(sum, x, 0x1.5fd384p+1f);
  return dvm_impl_mad_T(sum, x, 0x1.058672p+0f);
}

/* p(r - 1/8), for erfcx(x) = r p with r = 1 / (x + 4), x >= 0. The fit's error is below
 * 2^-53.8. */
T FN_tuned_erfcx_f64(T x) {
  T sum = 0x1.38f08p+36;
  sum = dvm_impl_mad_T(sum, x, -0x1.53affp+31);
  sum = dvm_impl_mad_T(sum, x, -0x1.00458p+34);
  sum = dvm_impl_mad_T(sum, x, -0x1.4a2a1p+26);
  sum = dvm_impl_mad_T(sum, x, 0x1.056adp+31);
  sum = dvm_impl_mad_T(sum, x, 0x1.442e2624db802p+27);
  sum = dvm_impl_mad_T(sum, x, -0x1.c466ab549e7ffp+27);
  sum = dvm_impl_mad_T(sum, x, -0x1.7e5859095d10ep+25);
  sum = dvm_impl_mad_T(sum, x, 0x1.3ad9adebe973bp+24);
  sum = dvm_impl_mad_T(sum, x, 0x1.3c6f7bc8606cp+23);
  sum = dvm_impl_mad_T(sum, x, -0x1.e7ba1be5a5412p+17);
  sum = dvm_impl_mad_T(sum, x, -0x1.72cdafbd6cc1bp+20);
  sum = dvm_impl_mad_T(sum, x, -0x1.dd28613204dap+18);
  sum = dvm_impl_mad_T(sum, x, 0x1.269b52cdacafp+15);
  sum = dvm_impl_mad_T(sum, x, 0x1.908f4773f411cp+16);
  sum = dvm_impl_mad_T(sum, x, 0x1.b00c052c1ceddp+15);
  sum = dvm_impl_mad_T(sum, x, 0x1.38dbd2c86480bp+14);
  sum = dvm_impl_mad_T(sum, x, 0x1.645fd8a4bb5a9p+12);
  sum = dvm_impl_mad_T(sum, x, 0x1.52cac237117ecp+10);
  sum = dvm_impl_mad_T(sum, x, 0x1.14eacb1ad0381p+8);
  sum = dvm_impl_mad_T(sum, x, 0x1.8be202d26c6eap+5);
  sum = dvm_impl_mad_T(sum, x, 0x1.f3fe31ecb49bep+2);
  return dvm_impl_mad_T(sum, x, 0x1.18932bf08e154p+0);
}

/* p(w), for erfinv(x) = x + x p(w) with w = -log2(1 - x^2) <= 7. The fit's error is below
 * 2^-27.8. */
T FN_tuned_erfinv_f32(T x) {
  T sum = -0x1.72a3f2p-32f;
  sum = dvm_impl_mad_T(sum, x, 0x1.a15f2cp-27f);
  sum = dvm_impl_mad_T(sum, x, -0x1.5014c6p-23f);
  sum = dvm_impl_mad_T(sum, x, 0x1.fabdfp-22f);
  sum = dvm_impl_mad_T(sum, x, 0x1.d6c65ep-18f);
  sum = dvm_impl_mad_T(sum, x, -0x1.e964ecp-16f);
  sum = dvm_impl_mad_T(sum, x, -0x1.97bc9p-11f);
  sum = dvm_impl_mad_T(sum, x, 0x1.6ba51p-8f);
  sum = dvm_impl_mad_T(sum, x, 0x1.495bd4p-3f);
  return dvm_impl_mad_T(sum, x, -0x1.d203b8p-4f);
}

/* p(w - 11), for erfinv(x) = x p(w - 11) with 7 <= w <= 15. The fit's error is below 2^-24.7. */
T FN_tuned_erfinv_far_f32(T x) {
  T sum = -0x1.3c31b8p-29f;
  sum = dvm_impl_mad_T(sum, x, 0x1.e9c34ap-26f);
  sum = dvm_impl_mad_T(sum, x, -0x1.34e726p-23f);
  sum = dvm_impl_mad_T(sum, x, -0x1.dfe18cp-20f);
  sum = dvm_impl_mad_T(sum, x, 0x1.686592p-14f);
  sum = dvm_impl_mad_T(sum, x, -0x1.5038ep-9f);
  sum = dvm_impl_mad_T(sum, x, 0x1.ffc6f4p-4f);
  return dvm_impl_mad_T(sum, x, 0x1.4c18f8p+1f);
}
