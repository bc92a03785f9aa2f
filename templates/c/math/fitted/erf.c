/* Made by tools/coefficients.py from coefficients/math/erf.sollya. */

/* p(x), for erf(x) = 1 - 2^p(x) with 7/8 <= x <= 4. The fit's error is below 2^-24.4. */
T FN_tuned_erf_f32(T x) {
  T sum = -0x1.e3255p-10f;
  sum = dvm_impl_mad_T(sum, x, 0x1.74f27ap-6f);
  sum = dvm_impl_mad_T(sum, x, -0x1.0ef308p-3f);
  sum = dvm_impl_mad_T(sum, x, -0x1.e00cbp-1f);
  sum = dvm_impl_mad_T(sum, x, -0x1.9df21p+0f);
  return dvm_impl_mad_T(sum, x, -0x1.4326a4p-9f);
}

/* p(x), for erf(x) = 1 - e^(-x - x p(x)) with 0 <= x <= 6. The fit's error is below 2^-54.3. */
T FN_tuned_erf_f64(T x) {
  T sum = -0x1.099a7c0d3040cp-48;
  sum = dvm_impl_mad_T(sum, x, 0x1.7415151b8badfp-43);
  sum = dvm_impl_mad_T(sum, x, -0x1.e335233c28ddfp-39);
  sum = dvm_impl_mad_T(sum, x, 0x1.81376a68983fp-35);
  sum = dvm_impl_mad_T(sum, x, -0x1.a40bb3df14919p-32);
  sum = dvm_impl_mad_T(sum, x, 0x1.48f90496d68c2p-29);
  sum = dvm_impl_mad_T(sum, x, -0x1.76e1a0861e714p-27);
  sum = dvm_impl_mad_T(sum, x, 0x1.2ccabc67b21ap-25);
  sum = dvm_impl_mad_T(sum, x, -0x1.1eca062c9dab9p-24);
  sum = dvm_impl_mad_T(sum, x, -0x1.50ef7219dfa41p-27);
  sum = dvm_impl_mad_T(sum, x, 0x1.30f7e732ec242p-21);
  sum = dvm_impl_mad_T(sum, x, -0x1.111911c70f891p-19);
  sum = dvm_impl_mad_T(sum, x, 0x1.a45348fa83f77p-19);
  sum = dvm_impl_mad_T(sum, x, 0x1.a964a7f4010e5p-19);
  sum = dvm_impl_mad_T(sum, x, -0x1.f02d5525fdb5dp-16);
  sum = dvm_impl_mad_T(sum, x, 0x1.0e319fbc0093ep-14);
  sum = dvm_impl_mad_T(sum, x, 0x1.b29e38b680536p-16);
  sum = dvm_impl_mad_T(sum, x, -0x1.356646528e83ap-11);
  sum = dvm_impl_mad_T(sum, x, 0x1.bca6934431e6bp-10);
  sum = dvm_impl_mad_T(sum, x, -0x1.b6b6a3b14423ap-13);
  sum = dvm_impl_mad_T(sum, x, -0x1.396685902a8e3p-6);
  sum = dvm_impl_mad_T(sum, x, 0x1.a4f4e2a1a8691p-4);
  sum = dvm_impl_mad_T(sum, x, 0x1.45f306dc9c8e7p-1);
  return dvm_impl_mad_T(sum, x, 0x1.06eba8214db67p-3);
}

/* p(r - 1/4), for erfcx(x) = r + r p with r = 1 / (x + 2), x >= 0. The fit's error is below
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
  return dvm_impl_mad_T(sum, x, 0x1.619c8p-6f);
}

/* p(r - 1/8), for erfcx(x) = r + r p with r = 1 / (x + 4), x >= 0. The fit's error is below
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
  return dvm_impl_mad_T(sum, x, 0x1.8932bf08e154p-4);
}

/* p(w), for erfinv(x) = x + x p(w) with w = -log2(1 - x^2) <= 33/4. The fit's error is below
 * 2^-24.6. */
T FN_tuned_erfinv_f32(T x) {
  T sum = -0x1.0f7448p-32f;
  sum = dvm_impl_mad_T(sum, x, 0x1.3e1c36p-27f);
  sum = dvm_impl_mad_T(sum, x, -0x1.fb2ddap-24f);
  sum = dvm_impl_mad_T(sum, x, 0x1.a8869p-23f);
  sum = dvm_impl_mad_T(sum, x, 0x1.117ab4p-17f);
  sum = dvm_impl_mad_T(sum, x, -0x1.0bb54ep-15f);
  sum = dvm_impl_mad_T(sum, x, -0x1.95cc54p-11f);
  sum = dvm_impl_mad_T(sum, x, 0x1.6b7b76p-8f);
  sum = dvm_impl_mad_T(sum, x, 0x1.495c2ap-3f);
  return dvm_impl_mad_T(sum, x, -0x1.d203cp-4f);
}
