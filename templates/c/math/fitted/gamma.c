/* Made by tools/coefficients.py from coefficients/math/gamma.sollya. */

/* p(t), for 1 / gamma(1 + t) = 1 + t p(t) with |t| <= 1/2. The fit's error is below 2^-26.7. */
T FN_tuned_rgamma_f32(T x) {
  T sum = -0x1.1a56b4p-10f;
  sum = dvm_impl_mad_T(sum, x, 0x1.d1d664p-8f);
  sum = dvm_impl_mad_T(sum, x, -0x1.3bfabcp-7f);
  sum = dvm_impl_mad_T(sum, x, -0x1.598a82p-5f);
  sum = dvm_impl_mad_T(sum, x, 0x1.551338p-3f);
  sum = dvm_impl_mad_T(sum, x, -0x1.5817bcp-5f);
  sum = dvm_impl_mad_T(sum, x, -0x1.4fcf42p-1f);
  return dvm_impl_mad_T(sum, x, 0x1.2788dp-1f);
}

/* p(t), for 1 / gamma(1 + t) = 1 + t p(t) with |t| <= 1/2. The fit's error is below 2^-56.0. */
T FN_tuned_rgamma_f64(T x) {
  T sum = 0x1.49a5f2f8492c6p-28;
  sum = dvm_impl_mad_T(sum, x, -0x1.af61a55eca571p-23);
  sum = dvm_impl_mad_T(sum, x, 0x1.304eb558f245ap-20);
  sum = dvm_impl_mad_T(sum, x, -0x1.5028b48bec2e9p-20);
  sum = dvm_impl_mad_T(sum, x, -0x1.51cf2ce7337c8p-16);
  sum = dvm_impl_mad_T(sum, x, 0x1.0c8aa84281109p-13);
  sum = dvm_impl_mad_T(sum, x, -0x1.c364fba77bed3p-13);
  sum = dvm_impl_mad_T(sum, x, -0x1.3171136ac051p-10);
  sum = dvm_impl_mad_T(sum, x, 0x1.d919c526401bdp-8);
  sum = dvm_impl_mad_T(sum, x, -0x1.3b4af28379f72p-7);
  sum = dvm_impl_mad_T(sum, x, -0x1.59af103c31d9ap-5);
  sum = dvm_impl_mad_T(sum, x, 0x1.5512320b43978p-3);
  sum = dvm_impl_mad_T(sum, x, -0x1.5815e8fa270e2p-5);
  sum = dvm_impl_mad_T(sum, x, -0x1.4fcf4026afa2bp-1);
  return dvm_impl_mad_T(sum, x, 0x1.2788cfc6fb619p-1);
}

/* p(r - 3/8), for lgamma(x) = (x - 1) (x - 2) p with r = 1 / (x + 3/2), 1/2 <= x <= 4. The
 * fit's error is below 2^-23.6. */
T FN_tuned_lgamma_f32(T x) {
  T sum = 0x1.789046p+12f;
  sum = dvm_impl_mad_T(sum, x, 0x1.103ac6p+12f);
  sum = dvm_impl_mad_T(sum, x, 0x1.520adep+10f);
  sum = dvm_impl_mad_T(sum, x, 0x1.63ba04p+8f);
  sum = dvm_impl_mad_T(sum, x, 0x1.b67794p+6f);
  sum = dvm_impl_mad_T(sum, x, 0x1.4b09cp+5f);
  sum = dvm_impl_mad_T(sum, x, 0x1.aac4ep+3f);
  sum = dvm_impl_mad_T(sum, x, 0x1.6d05dcp+2f);
  sum = dvm_impl_mad_T(sum, x, 0x1.c134b6p+0f);
  sum = dvm_impl_mad_T(sum, x, 0x1.6ef7c6p+0f);
  return dvm_impl_mad_T(sum, x, 0x1.149374p-1f);
}

/* p(r - 3/8), for lgamma(x) = (x - 1) (x - 2) p with r = 1 / (x + 3/2), 1/2 <= x <= 4. The
 * fit's error is below 2^-53.1. */
T FN_tuned_lgamma_f64(T x) {
  T sum = 0x1.0944p+37;
  sum = dvm_impl_mad_T(sum, x, 0x1.3aaacp+37);
  sum = dvm_impl_mad_T(sum, x, 0x1.2efbp+36);
  sum = dvm_impl_mad_T(sum, x, 0x1.2bc68p+34);
  sum = dvm_impl_mad_T(sum, x, 0x1.7b6d8p+31);
  sum = dvm_impl_mad_T(sum, x, 0x1.81bfap+29);
  sum = dvm_impl_mad_T(sum, x, 0x1.4eef54a618633p+28);
  sum = dvm_impl_mad_T(sum, x, 0x1.d0c2974f9256cp+26);
  sum = dvm_impl_mad_T(sum, x, 0x1.110ec1f765ae6p+25);
  sum = dvm_impl_mad_T(sum, x, 0x1.449e819e8e1afp+23);
  sum = dvm_impl_mad_T(sum, x, 0x1.94d4ee083719p+21);
  sum = dvm_impl_mad_T(sum, x, 0x1.f9cadc4ddac09p+19);
  sum = dvm_impl_mad_T(sum, x, 0x1.3d6584106b8bbp+18);
  sum = dvm_impl_mad_T(sum, x, 0x1.8cbff00abb386p+16);
  sum = dvm_impl_mad_T(sum, x, 0x1.f91e1afe2ef47p+14);
  sum = dvm_impl_mad_T(sum, x, 0x1.3e9d35ebb22b6p+13);
  sum = dvm_impl_mad_T(sum, x, 0x1.9ecbd5b71507fp+11);
  sum = dvm_impl_mad_T(sum, x, 0x1.0809d03041398p+10);
  sum = dvm_impl_mad_T(sum, x, 0x1.64da864eb639p+8);
  sum = dvm_impl_mad_T(sum, x, 0x1.c9dccb5132c7dp+6);
  sum = dvm_impl_mad_T(sum, x, 0x1.4c444d6e8f094p+5);
  sum = dvm_impl_mad_T(sum, x, 0x1.a9c73d16271dcp+3);
  sum = dvm_impl_mad_T(sum, x, 0x1.6cf3d16682d8dp+2);
  sum = dvm_impl_mad_T(sum, x, 0x1.c1396b12930ccp+0);
  sum = dvm_impl_mad_T(sum, x, 0x1.6ef7e1c380f8ep+0);
  return dvm_impl_mad_T(sum, x, 0x1.149372eb846bdp-1);
}

/* p(1 / x^2), where p(1 / x^2) / x is what Stirling's formula leaves of lgamma(x), x >= 4.
 * The fit's error is below 2^-27.5. */
T FN_tuned_stirling_f32(T x) {
  T sum = 0x1.8515c2p-11f;
  sum = dvm_impl_mad_T(sum, x, -0x1.6bee02p-9f);
  return dvm_impl_mad_T(sum, x, 0x1.555554p-4f);
}

/* p(1 / x^2), where p(1 / x^2) / x is what Stirling's formula leaves of lgamma(x), x >= 4.
 * The fit's error is below 2^-55.4. */
T FN_tuned_stirling_f64(T x) {
  T sum = 0x1.32052c9c65f33p-5;
  sum = dvm_impl_mad_T(sum, x, -0x1.319afa5676df2p-6);
  sum = dvm_impl_mad_T(sum, x, 0x1.7fbd255a5a64ap-8);
  sum = dvm_impl_mad_T(sum, x, -0x1.f1f4935270091p-10);
  sum = dvm_impl_mad_T(sum, x, 0x1.b921fd63a1999p-11);
  sum = dvm_impl_mad_T(sum, x, -0x1.3812f5838a57ep-11);
  sum = dvm_impl_mad_T(sum, x, 0x1.a01a00d1c9676p-11);
  sum = dvm_impl_mad_T(sum, x, -0x1.6c16c16bf9628p-9);
  return dvm_impl_mad_T(sum, x, 0x1.5555555555554p-4);
}
