/* Made by tools/coefficients.py from coefficients/roots.sollya. */

/* p(e), for (1 - e)^(-1/2) with |e| < 0.07. The fit's error is below 2^-30.1. */
T FN_rsqrt_f64(T x) {
  T sum = 0x1.fba89p-3;
  sum = dvm_fma_rn_T(sum, x, 0x1.19b4dp-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.3ffedea802c08p-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.7fff3230fc68ap-2);
  sum = dvm_fma_rn_T(sum, x, 0x1.0000001610b1ep-1);
  return dvm_fma_rn_T(sum, x, 0x1.00000003968a1p+0);
}

/* p(e), for (1 - e)^(-1/3) with |e| < 0.107. The fit's error is below 2^-18.6. */
T FN_rcbrt_f32(T x) {
  T sum = 0x1.65d6e8p-3f;
  sum = dvm_fma_rn_T(sum, x, 0x1.ca841cp-3f);
  sum = dvm_fma_rn_T(sum, x, 0x1.5553cap-2f);
  return dvm_fma_rn_T(sum, x, 0x1.ffffbp-1f);
}

/* p(e), for (1 - e)^(-1/3) with |e| < 0.107. The fit's error is below 2^-31.8. */
T FN_rcbrt_f64(T x) {
  T sum = 0x1.cf8aap-4;
  sum = dvm_fma_rn_T(sum, x, 0x1.03d2p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.26f203b6331c8p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.61f38a4a6bc72p-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.c71c773d628aap-3);
  sum = dvm_fma_rn_T(sum, x, 0x1.55555675cff6ep-2);
  return dvm_fma_rn_T(sum, x, 0x1.ffffffffdc9b2p-1);
}
