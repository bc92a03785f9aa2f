/* error The fit's error is below 2^-55.2. Made by coefficients/special/bessel.sollya. */
T FN(T x) {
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
