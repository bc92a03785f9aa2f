/* Made by tools/coefficients.py from coefficients/special/bessel.sollya. */

/* p(x^2), for J0(x) = (1 - x^2 / 4 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-29.9. */
T FN_order0_j_f32(T x) {
  T sum = -0x1.1387f4p-24f;
  sum = dvm_fma_rn_T(sum, x, 0x1.c68044p-18f);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71a7ep-12f);
  return dvm_fma_rn_T(sum, x, 0x1.fffffep-7f);
}

/* p(x^2), for J0(x) = (1 - x^2 / 4 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-62.4. */
T FN_order0_j_f64(T x) {
  T sum = -0x1.00cccdb5b66dcp-55;
  sum = dvm_fma_rn_T(sum, x, 0x1.51e7e76a3e3dap-47);
  sum = dvm_fma_rn_T(sum, x, -0x1.522967839793bp-39);
  sum = dvm_fma_rn_T(sum, x, 0x1.02e85a754df3dp-31);
  sum = dvm_fma_rn_T(sum, x, -0x1.234567869514fp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c716af8p-18);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71c71c71c6e2p-12);
  return dvm_fma_rn_T(sum, x, 0x1p-6);
}

/* p(x^2), for pi/2 Y0(x) = log(x) J0(x) + p(x^2) with x <= 2. The fit's error is below
 * 2^-27.6. */
T FN_order0_y_f32(T x) {
  T sum = 0x1.3e866ep-23f;
  sum = dvm_fma_rn_T(sum, x, -0x1.f236b2p-17f);
  sum = dvm_fma_rn_T(sum, x, 0x1.bb7d38p-11f);
  sum = dvm_fma_rn_T(sum, x, -0x1.9dad0ep-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.1dadacp-2f);
  return dvm_fma_rn_T(sum, x, -0x1.dadbp-4f);
}

/* p(x^2), for pi/2 Y0(x) = log(x) J0(x) + p(x^2) with x <= 2. The fit's error is below
 * 2^-60.6. */
T FN_order0_y_f64(T x) {
  T sum = 0x1.760d90b8e1cd1p-54;
  sum = dvm_fma_rn_T(sum, x, -0x1.de866f9414528p-46);
  sum = dvm_fma_rn_T(sum, x, 0x1.c9ff7bd99f39ap-38);
  sum = dvm_fma_rn_T(sum, x, -0x1.4c2b66f74bd15p-30);
  sum = dvm_fma_rn_T(sum, x, 0x1.5d6b139810775p-23);
  sum = dvm_fma_rn_T(sum, x, -0x1.f47476966f0efp-17);
  sum = dvm_fma_rn_T(sum, x, 0x1.bb90e85deb283p-11);
  sum = dvm_fma_rn_T(sum, x, -0x1.9dadb014541d2p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.1dadb014541ebp-2);
  return dvm_fma_rn_T(sum, x, -0x1.dadb014541eb2p-4);
}

/* p(t - 1/4), for |J0 + iY0|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-24.9. */
T FN_order0_modulus_f32(T x) {
  T sum = -0x1.02bdb4p+0f;
  sum = dvm_fma_rn_T(sum, x, 0x1.fc6002p-1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.2b3214p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0c7814p-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.0721a4p-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.69337ep-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6fc48ap-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fcc48p-5f);
  return dvm_fma_rn_T(sum, x, -0x1.d64278p-5f);
}

/* p(t - 1/4), for |J0 + iY0|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-51.9. */
T FN_order0_modulus_f64(T x) {
  T sum = 0x1.9fc2ea8f138dcp+29;
  sum = dvm_fma_rn_T(sum, x, -0x1.b8ca647a96ae7p+27);
  sum = dvm_fma_rn_T(sum, x, -0x1.3235a5d2be24p+28);
  sum = dvm_fma_rn_T(sum, x, 0x1.5cc6b21977bf7p+26);
  sum = dvm_fma_rn_T(sum, x, 0x1.6924724725f49p+25);
  sum = dvm_fma_rn_T(sum, x, -0x1.a66860b93562cp+23);
  sum = dvm_fma_rn_T(sum, x, -0x1.ecb253f29c07ap+21);
  sum = dvm_fma_rn_T(sum, x, 0x1.1046b03a9746p+20);
  sum = dvm_fma_rn_T(sum, x, 0x1.06b8843543c6ep+18);
  sum = dvm_fma_rn_T(sum, x, -0x1.1db913e5070b6p+16);
  sum = dvm_fma_rn_T(sum, x, -0x1.1222378a25efp+13);
  sum = dvm_fma_rn_T(sum, x, 0x1.54bf3c9a7d3b7p+11);
  sum = dvm_fma_rn_T(sum, x, -0x1.d6c769815b2a2p+5);
  sum = dvm_fma_rn_T(sum, x, 0x1.3b7c51f87c13p+7);
  sum = dvm_fma_rn_T(sum, x, -0x1.be744eb2308e4p+6);
  sum = dvm_fma_rn_T(sum, x, 0x1.3a97383d3de1ep+5);
  sum = dvm_fma_rn_T(sum, x, -0x1.12dd3e489968ep+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.015d3b2c37fbep+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.4e6d091f3087dp+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.d90e2c49fd0cap+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.b7386a2f2f06dp-1);
  sum = dvm_fma_rn_T(sum, x, -0x1.c2a4651f49487p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.03ab09869e25cp-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.02e3321d75a6ep-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.6937a542cd0cp-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.7017e1c860974p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fcc336e4d9cbp-5);
  return dvm_fma_rn_T(sum, x, -0x1.d642886f5669ap-5);
}

/* error The fit's error is below 2^-27.1. */
T FN_order0_phase_f32(T x) {
  T sum = -0x1.b5d40ap-1f;
  sum = dvm_fma_rn_T(sum, x, -0x1.3c978cp-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.a78c82p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.499cb4p-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.4862p-7f);
  sum = dvm_fma_rn_T(sum, x, 0x1.799d3cp-5f);
  sum = dvm_fma_rn_T(sum, x, -0x1.af6ec6p-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.b6ceeep-6f);
  sum = dvm_fma_rn_T(sum, x, 0x1.8ee2eap-6f);
  return dvm_fma_rn_T(sum, x, -0x1.f1bbbep-4f);
}

/* error The fit's error is below 2^-55.2. */
T FN_order0_phase_f64(T x) {
  T sum = 0x1.7c676aad7fc6ep+26;
  sum = dvm_fma_rn_T(sum, x, -0x1.1580a645b9f3cp+25);
  sum = dvm_fma_rn_T(sum, x, -0x1.e64ad84dd6125p+24);
  sum = dvm_fma_rn_T(sum, x, 0x1.8994f0bf60469p+23);
  sum = dvm_fma_rn_T(sum, x, 0x1.d89434b764b7ap+21);
  sum = dvm_fma_rn_T(sum, x, -0x1.a57e7753f19afp+20);
  sum = dvm_fma_rn_T(sum, x, -0x1.1f2abbee65e3ap+18);
  sum = dvm_fma_rn_T(sum, x, 0x1.ffb68852267b7p+16);
  sum = dvm_fma_rn_T(sum, x, 0x1.456154d8b169ep+14);
  sum = dvm_fma_rn_T(sum, x, -0x1.26af3417d7d92p+13);
  sum = dvm_fma_rn_T(sum, x, 0x1.1d0c7f4ed4c52p+4);
  sum = dvm_fma_rn_T(sum, x, 0x1.2bc73017fba96p+7);
  sum = dvm_fma_rn_T(sum, x, 0x1.a0f2461f5e905p+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.9ed25df9e9dc7p+4);
  sum = dvm_fma_rn_T(sum, x, -0x1.78d55dd4d92d5p+4);
  sum = dvm_fma_rn_T(sum, x, 0x1.768d52ce94a7ap+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.116eeaa945956p+2);
  sum = dvm_fma_rn_T(sum, x, 0x1.b80bbba69a383p-1);
  sum = dvm_fma_rn_T(sum, x, 0x1.3fbecbadb2b68p-2);
  sum = dvm_fma_rn_T(sum, x, -0x1.eeb4a9ca0e245p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.4fab84698ccfp-2);
  sum = dvm_fma_rn_T(sum, x, -0x1.1e91c5a8cf0d7p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.a02135c4def79p-7);
  sum = dvm_fma_rn_T(sum, x, 0x1.759b9a2354dfbp-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.afb6f05a729d9p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.b6de75ab69d87p-6);
  sum = dvm_fma_rn_T(sum, x, 0x1.8ee3725fc2396p-6);
  return dvm_fma_rn_T(sum, x, -0x1.f1bbbedac162ep-4);
}

/* p(x^2), for I0(x) = (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-28.1. */
T FN_order0_i_near_f32(T x) {
  T sum = 0x1.059acp-46f;
  sum = dvm_fma_rn_T(sum, x, 0x1.2535b6p-39f);
  sum = dvm_fma_rn_T(sum, x, 0x1.08731p-31f);
  sum = dvm_fma_rn_T(sum, x, 0x1.228318p-24f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c73a1ap-18f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71a12p-12f);
  sum = dvm_fma_rn_T(sum, x, 0x1.000016p-6f);
  return dvm_fma_rn_T(sum, x, 0x1.fffffep-3f);
}

/* p(x^2), for I0(x) = (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-57.0. */
T FN_order0_i_near_f64(T x) {
  T sum = 0x1.48b8c324d28bbp-91;
  sum = dvm_fma_rn_T(sum, x, 0x1.2f5299a4096d5p-82);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c07db6a6360ep-73);
  sum = dvm_fma_rn_T(sum, x, 0x1.55d45a885d26fp-64);
  sum = dvm_fma_rn_T(sum, x, 0x1.0b339c4f10a24p-55);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a163a34a1dp-47);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a465112697p-39);
  sum = dvm_fma_rn_T(sum, x, 0x1.02e85bf346dc7p-31);
  sum = dvm_fma_rn_T(sum, x, 0x1.2345678aadb5dp-24);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c70cf29p-18);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c71cfd4p-12);
  sum = dvm_fma_rn_T(sum, x, 0x1.fffffffffffb1p-7);
  return dvm_fma_rn_T(sum, x, 0x1.0000000000001p-2);
}

/* p(t - 3/32), for I0(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-24.9. */
T FN_order0_i_far_f32(T x) {
  T sum = 0x1.7062eep+0f;
  sum = dvm_fma_rn_T(sum, x, 0x1.7d9766p+0f);
  sum = dvm_fma_rn_T(sum, x, 0x1.cd269ap-2f);
  sum = dvm_fma_rn_T(sum, x, 0x1.257eeep-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c75fep-4f);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c705cp-3f);
  return dvm_fma_rn_T(sum, x, -0x1.d02ec8p-1f);
}

/* p(t - 3/32), for I0(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-53.8. */
T FN_order0_i_far_f64(T x) {
  T sum = 0x1.387783ba7e037p+69;
  sum = dvm_fma_rn_T(sum, x, 0x1.d4d806577cd5fp+67);
  sum = dvm_fma_rn_T(sum, x, 0x1.5de0b66467014p+61);
  sum = dvm_fma_rn_T(sum, x, -0x1.0a5de1df0e102p+63);
  sum = dvm_fma_rn_T(sum, x, -0x1.2fb92ff5a9376p+59);
  sum = dvm_fma_rn_T(sum, x, 0x1.1d4d821b08b03p+57);
  sum = dvm_fma_rn_T(sum, x, 0x1.a9250eb5f55bbp+53);
  sum = dvm_fma_rn_T(sum, x, -0x1.9894e5434a6c9p+50);
  sum = dvm_fma_rn_T(sum, x, -0x1.32cf539ba2fa9p+47);
  sum = dvm_fma_rn_T(sum, x, 0x1.e2bdcffc81377p+43);
  sum = dvm_fma_rn_T(sum, x, 0x1.0962f184fb471p+40);
  sum = dvm_fma_rn_T(sum, x, -0x1.0b19084dbeefap+37);
  sum = dvm_fma_rn_T(sum, x, -0x1.ae03e9b678f29p+31);
  sum = dvm_fma_rn_T(sum, x, 0x1.1f1e66e91bc7p+30);
  sum = dvm_fma_rn_T(sum, x, -0x1.46e6a49513a8ap+24);
  sum = dvm_fma_rn_T(sum, x, -0x1.3a3e8645d1acdp+23);
  sum = dvm_fma_rn_T(sum, x, 0x1.c87b69e3796b9p+18);
  sum = dvm_fma_rn_T(sum, x, 0x1.91e1e54ad2d2bp+16);
  sum = dvm_fma_rn_T(sum, x, -0x1.c1fbfda259742p+11);
  sum = dvm_fma_rn_T(sum, x, -0x1.3a8d14f60367cp+10);
  sum = dvm_fma_rn_T(sum, x, -0x1.86ae242589abep+5);
  sum = dvm_fma_rn_T(sum, x, 0x1.1f619ca3b7c92p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fa459c4076f6p+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.b8a108e640bbp-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.215c3a756d246p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c944032ba279p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.1c71356315887p-3);
  return dvm_fma_rn_T(sum, x, -0x1.d02ec89fdc343p-1);
}

/* p(x^2), for J1(x) = x/2 (1 - x^2 / 8 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-31.5. */
T FN_order1_j_f32(T x) {
  T sum = -0x1.7172aep-27f;
  sum = dvm_fma_rn_T(sum, x, 0x1.6bb106p-20f);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71af2p-14f);
  return dvm_fma_rn_T(sum, x, 0x1.555554p-8f);
}

/* p(x^2), for J1(x) = x/2 (1 - x^2 / 8 + x^4 p(x^2)) with |x| <= 2. The fit's error is below
 * 2^-61.5. */
T FN_order1_j_f64(T x) {
  T sum = -0x1.998588a5534bep-59;
  sum = dvm_fma_rn_T(sum, x, 0x1.2c51a39f24253p-50);
  sum = dvm_fma_rn_T(sum, x, -0x1.52292334f1831p-42);
  sum = dvm_fma_rn_T(sum, x, 0x1.27e4f8ca42226p-34);
  sum = dvm_fma_rn_T(sum, x, -0x1.845c8a05a429p-27);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c16c0c411p-20);
  sum = dvm_fma_rn_T(sum, x, -0x1.c71c71c71c64p-14);
  return dvm_fma_rn_T(sum, x, 0x1.5555555555555p-8);
}

/* p(x^2), for pi/2 Y1(x) = log(x) J1(x) - 1/x + x p(x^2) with x <= 2. The fit's error is
 * below 2^-28.6. */
T FN_order1_y_f32(T x) {
  T sum = 0x1.b6cb9p-27f;
  sum = dvm_fma_rn_T(sum, x, -0x1.a0a89p-20f);
  sum = dvm_fma_rn_T(sum, x, 0x1.d7edbp-14f);
  sum = dvm_fma_rn_T(sum, x, -0x1.303a76p-8f);
  sum = dvm_fma_rn_T(sum, x, 0x1.5dadacp-4f);
  return dvm_fma_rn_T(sum, x, -0x1.3b5b6p-2f);
}

/* p(x^2), for pi/2 Y1(x) = log(x) J1(x) - 1/x + x p(x^2) with x <= 2. The fit's error is
 * below 2^-55.9. */
T FN_order1_y_f64(T x) {
  T sum = 0x1.f79b4a9bb42dbp-59;
  sum = dvm_fma_rn_T(sum, x, -0x1.adcae3913c27ap-50);
  sum = dvm_fma_rn_T(sum, x, 0x1.d4717b959f2fep-42);
  sum = dvm_fma_rn_T(sum, x, -0x1.86301a04510c3p-34);
  sum = dvm_fma_rn_T(sum, x, 0x1.e2129d15c514dp-27);
  sum = dvm_fma_rn_T(sum, x, -0x1.a291821b5a33dp-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.d802af7a3c53dp-14);
  sum = dvm_fma_rn_T(sum, x, -0x1.303ae729feee5p-8);
  sum = dvm_fma_rn_T(sum, x, 0x1.5dadb014541dcp-4);
  return dvm_fma_rn_T(sum, x, -0x1.3b5b6028a83d6p-2);
}

/* p(t - 1/4), for |J1 + iY1|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-24.3. */
T FN_order1_modulus_f32(T x) {
  T sum = 0x1.11bce2p+0f;
  sum = dvm_fma_rn_T(sum, x, -0x1.527e9cp+0f);
  sum = dvm_fma_rn_T(sum, x, 0x1.05258ap-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.f991aep-6f);
  sum = dvm_fma_rn_T(sum, x, -0x1.76df6cp-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.4a4e8ap-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.fb4a0ep-5f);
  sum = dvm_fma_rn_T(sum, x, -0x1.14756cp-4f);
  return dvm_fma_rn_T(sum, x, 0x1.6b9a4p-3f);
}

/* p(t - 1/4), for |J1 + iY1|(1 / t) = sqrt(2 t / pi) (1 + t^2 p(t - 1/4)) with t <= 1/2. The
 * fit's error is below 2^-51.8. */
T FN_order1_modulus_f64(T x) {
  T sum = -0x1.cf6cc5f165ea3p+29;
  sum = dvm_fma_rn_T(sum, x, 0x1.0064f56b2b2d7p+28);
  sum = dvm_fma_rn_T(sum, x, 0x1.50247f1b74d08p+28);
  sum = dvm_fma_rn_T(sum, x, -0x1.8f6ed479bc691p+26);
  sum = dvm_fma_rn_T(sum, x, -0x1.855b3f147090ap+25);
  sum = dvm_fma_rn_T(sum, x, 0x1.dc26d8d3c684fp+23);
  sum = dvm_fma_rn_T(sum, x, 0x1.07116e6b341adp+22);
  sum = dvm_fma_rn_T(sum, x, -0x1.30d4d8cc19e17p+20);
  sum = dvm_fma_rn_T(sum, x, -0x1.19aba965c73e9p+18);
  sum = dvm_fma_rn_T(sum, x, 0x1.4363716da20b1p+16);
  sum = dvm_fma_rn_T(sum, x, 0x1.0d297bf9d4bf6p+13);
  sum = dvm_fma_rn_T(sum, x, -0x1.646b8582f950ep+11);
  sum = dvm_fma_rn_T(sum, x, 0x1.8b0015eb395ddp+5);
  sum = dvm_fma_rn_T(sum, x, -0x1.6c344973f613bp+7);
  sum = dvm_fma_rn_T(sum, x, 0x1.0fb7337ca423fp+7);
  sum = dvm_fma_rn_T(sum, x, -0x1.a0763fecd6951p+5);
  sum = dvm_fma_rn_T(sum, x, 0x1.b227cd907e3c6p+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.8ce69cbc5ca59p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.6a390db26c693p+1);
  sum = dvm_fma_rn_T(sum, x, 0x1.2d7db4ad34ed5p+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.3e67015e0715ep+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.9fe2b4bcc9c8dp-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.0cc29dff40801p-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.70e24d5bb6d1ap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.4a24f7eb5d6f5p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.fb843469873c8p-5);
  sum = dvm_fma_rn_T(sum, x, -0x1.1474f1d11402ap-4);
  return dvm_fma_rn_T(sum, x, 0x1.6b9a4576c5869p-3);
}

/* error The fit's error is below 2^-26.0. */
T FN_order1_phase_f32(T x) {
  T sum = 0x1.6c4724p+0f;
  sum = dvm_fma_rn_T(sum, x, 0x1.28fe62p-5f);
  sum = dvm_fma_rn_T(sum, x, -0x1.2c534ep-1f);
  sum = dvm_fma_rn_T(sum, x, 0x1.32b13p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.16bac8p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.fedceap-5f);
  sum = dvm_fma_rn_T(sum, x, 0x1.ec4702p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.66ef34p-4f);
  sum = dvm_fma_rn_T(sum, x, -0x1.0fbcbcp-4f);
  return dvm_fma_rn_T(sum, x, 0x1.769f62p-2f);
}

/* error The fit's error is below 2^-55.4. */
T FN_order1_phase_f64(T x) {
  T sum = -0x1.9cb5941c19403p+26;
  sum = dvm_fma_rn_T(sum, x, 0x1.3bc45120623cap+25);
  sum = dvm_fma_rn_T(sum, x, 0x1.feab67f23f1a4p+24);
  sum = dvm_fma_rn_T(sum, x, -0x1.b68b34426ca46p+23);
  sum = dvm_fma_rn_T(sum, x, -0x1.d88930aa0bf73p+21);
  sum = dvm_fma_rn_T(sum, x, 0x1.c9a6061c750c3p+20);
  sum = dvm_fma_rn_T(sum, x, 0x1.18bc53ee210c7p+18);
  sum = dvm_fma_rn_T(sum, x, -0x1.13d0b34433f1dp+17);
  sum = dvm_fma_rn_T(sum, x, -0x1.40f50eedd2f9cp+14);
  sum = dvm_fma_rn_T(sum, x, 0x1.42eca045aeec7p+13);
  sum = dvm_fma_rn_T(sum, x, -0x1.0f24d6890e27fp+8);
  sum = dvm_fma_rn_T(sum, x, -0x1.650b059252188p+6);
  sum = dvm_fma_rn_T(sum, x, -0x1.65bc286dc3cccp+4);
  sum = dvm_fma_rn_T(sum, x, -0x1.81542562cd6d7p+4);
  sum = dvm_fma_rn_T(sum, x, 0x1.ad7067f8381f7p+4);
  sum = dvm_fma_rn_T(sum, x, -0x1.dc4f92ea5bed8p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.8c51e2d65279dp+2);
  sum = dvm_fma_rn_T(sum, x, -0x1.b6d7f718864b5p+0);
  sum = dvm_fma_rn_T(sum, x, -0x1.755be213df17p-4);
  sum = dvm_fma_rn_T(sum, x, 0x1.1a9c7379abed4p-1);
  sum = dvm_fma_rn_T(sum, x, -0x1.e9d7b991ed877p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.10c89b58f97abp-2);
  sum = dvm_fma_rn_T(sum, x, -0x1.245fa1fbd90bfp-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.f8299702f1659p-5);
  sum = dvm_fma_rn_T(sum, x, 0x1.ec739745956fdp-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.66f6d8d9630e6p-4);
  sum = dvm_fma_rn_T(sum, x, -0x1.0fbce623217f7p-4);
  return dvm_fma_rn_T(sum, x, 0x1.769f62f028282p-2);
}

/* p(x^2), for I1(x) = x/2 (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-29.9. */
T FN_order1_i_near_f32(T x) {
  T sum = 0x1.bd354p-50f;
  sum = dvm_fma_rn_T(sum, x, 0x1.2f7e1ap-42f);
  sum = dvm_fma_rn_T(sum, x, 0x1.2c17aap-34f);
  sum = dvm_fma_rn_T(sum, x, 0x1.83cdecp-27f);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c20fep-20f);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71bbap-14f);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555ap-8f);
  return dvm_fma_rn_T(sum, x, 0x1p-3f);
}

/* p(x^2), for I1(x) = x/2 (1 + x^2 p(x^2)) with |x| <= 6. The fit's error is below 2^-60.8. */
T FN_order1_i_near_f64(T x) {
  T sum = 0x1.6f9b6f9bf81ap-95;
  sum = dvm_fma_rn_T(sum, x, 0x1.78e580c9384aap-86);
  sum = dvm_fma_rn_T(sum, x, 0x1.e4acc3ba054ffp-77);
  sum = dvm_fma_rn_T(sum, x, 0x1.f1493b1ea34ap-68);
  sum = dvm_fma_rn_T(sum, x, 0x1.ab84497c71871p-59);
  sum = dvm_fma_rn_T(sum, x, 0x1.2c974305edd63p-50);
  sum = dvm_fma_rn_T(sum, x, 0x1.522a450ae6206p-42);
  sum = dvm_fma_rn_T(sum, x, 0x1.27e4fb6e4a978p-34);
  sum = dvm_fma_rn_T(sum, x, 0x1.845c8a0d4bf87p-27);
  sum = dvm_fma_rn_T(sum, x, 0x1.6c16c16c140cp-20);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c71c71c852p-14);
  sum = dvm_fma_rn_T(sum, x, 0x1.5555555555552p-8);
  return dvm_fma_rn_T(sum, x, 0x1p-3);
}

/* p(t - 3/32), for I1(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-25.3. */
T FN_order1_i_far_f32(T x) {
  T sum = -0x1.233ec2p+2f;
  sum = dvm_fma_rn_T(sum, x, -0x1.2ebfc8p+1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.71f66ep-1f);
  sum = dvm_fma_rn_T(sum, x, -0x1.39841p-2f);
  sum = dvm_fma_rn_T(sum, x, -0x1.feef9ep-3f);
  sum = dvm_fma_rn_T(sum, x, -0x1.a957f6p-2f);
  return dvm_fma_rn_T(sum, x, -0x1.e96b6cp-1f);
}

/* p(t - 3/32), for I1(1 / t) = sqrt(t) e^(1 / t + p(t - 3/32)) with t <= 1/6. The fit's error
 * is below 2^-53.9. */
T FN_order1_i_far_f64(T x) {
  T sum = -0x1.60d1d8a191b3ap+69;
  sum = dvm_fma_rn_T(sum, x, -0x1.fc5b54137fa47p+67);
  sum = dvm_fma_rn_T(sum, x, -0x1.f228f654ad8a4p+58);
  sum = dvm_fma_rn_T(sum, x, 0x1.24f69c3752c77p+63);
  sum = dvm_fma_rn_T(sum, x, 0x1.23fae611d826cp+59);
  sum = dvm_fma_rn_T(sum, x, -0x1.3efb49d81a74dp+57);
  sum = dvm_fma_rn_T(sum, x, -0x1.a54152a50f265p+53);
  sum = dvm_fma_rn_T(sum, x, 0x1.cea7711aad1ddp+50);
  sum = dvm_fma_rn_T(sum, x, 0x1.2ee9ca7d10d2fp+47);
  sum = dvm_fma_rn_T(sum, x, -0x1.10a62c316d42cp+44);
  sum = dvm_fma_rn_T(sum, x, -0x1.f724ba48fc028p+39);
  sum = dvm_fma_rn_T(sum, x, 0x1.26f1ad7c4b10cp+37);
  sum = dvm_fma_rn_T(sum, x, 0x1.33350c251ebfp+31);
  sum = dvm_fma_rn_T(sum, x, -0x1.32cc2b9ec80ebp+30);
  sum = dvm_fma_rn_T(sum, x, 0x1.09867cb33209p+25);
  sum = dvm_fma_rn_T(sum, x, 0x1.47105177f153cp+23);
  sum = dvm_fma_rn_T(sum, x, -0x1.30ffb6db2663ep+19);
  sum = dvm_fma_rn_T(sum, x, -0x1.a645ece10ae9p+16);
  sum = dvm_fma_rn_T(sum, x, 0x1.500cfb974c50ep+12);
  sum = dvm_fma_rn_T(sum, x, 0x1.64de073e76057p+10);
  sum = dvm_fma_rn_T(sum, x, 0x1.4cc8e50bc3e5p+5);
  sum = dvm_fma_rn_T(sum, x, -0x1.95de2c46be958p+3);
  sum = dvm_fma_rn_T(sum, x, -0x1.7b71ed0dab55dp+1);
  sum = dvm_fma_rn_T(sum, x, -0x1.6a9a457f118a4p-1);
  sum = dvm_fma_rn_T(sum, x, -0x1.37a4493b946edp-2);
  sum = dvm_fma_rn_T(sum, x, -0x1.feeee710c1ff7p-3);
  sum = dvm_fma_rn_T(sum, x, -0x1.a95851140b576p-2);
  return dvm_fma_rn_T(sum, x, -0x1.e96b6c567f0adp-1);
}

/* Term 1 of the logarithm of Debye's series. */
T FN_debye1_f64(T x) {
  const T sum = 0x1.aaaaaaaaaaaabp-3;
  return dvm_fma_rn_T(sum, x, 0x1p-3);
}

/* Term 2 of the logarithm of Debye's series. */
T FN_debye2_f64(T x) {
  T sum = 0x1.4p-2;
  sum = dvm_fma_rn_T(sum, x, 0x1.8p-2);
  return dvm_fma_rn_T(sum, x, 0x1p-4);
}

/* Term 3 of the logarithm of Debye's series. */
T FN_debye3_f64(T x) {
  T sum = 0x1.eb1c71c71c71cp-1;
  sum = dvm_fma_rn_T(sum, x, 0x1.bap+0);
  sum = dvm_fma_rn_T(sum, x, 0x1.a8ccccccccccdp-1);
  return dvm_fma_rn_T(sum, x, 0x1.0aaaaaaaaaaabp-4);
}

/* Term 4 of the logarithm of Debye's series. */
T FN_debye4_f64(T x) {
  T sum = 0x1.1a8p+2;
  sum = dvm_fma_rn_T(sum, x, 0x1.53p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.098p+3);
  sum = dvm_fma_rn_T(sum, x, 0x1.1cp+1);
  return dvm_fma_rn_T(sum, x, 0x1.ap-4);
}
