/* Lengths of vectors, and reciprocal roots. */

/* A root, scaled back. An infinite coordinate outweighs a NaN. */
T FN_finish(T sum, T largest) {
  const dvm_i32 octave = dvm_impl_octave_T(largest);
  if (largest == dvm_impl_signed_T(0, dvm_impl_infinity_T())) {
    return R_inverse ? 0 : largest;
  }
  return R_inverse ? dvm_mul_rn_T(dvm_portable_rsqrt_T(sum), dvm_impl_power_of_two_T(-octave))
                   : dvm_mul_rn_T(dvm_sqrt_rn_T(sum), dvm_impl_power_of_two_T(octave));
}

/* Sums the squares, scaled so that the largest is near 1.
 * Measured error: 1.9 ulp. */
T FN_of_four(T a, T b, T c, T d) {
  const T largest = dvm_max_T(dvm_max_T(dvm_impl_fabs_T(a), dvm_impl_fabs_T(b)),
      dvm_max_T(dvm_impl_fabs_T(c), dvm_impl_fabs_T(d)));
  const T scale = dvm_impl_power_of_two_T(-dvm_impl_octave_T(largest));
  a = dvm_mul_rn_T(a, scale);
  b = dvm_mul_rn_T(b, scale);
  c = dvm_mul_rn_T(c, scale);
  d = dvm_mul_rn_T(d, scale);
  const T sum = dvm_fma_rn_T(d, d, dvm_fma_rn_T(c, c, dvm_fma_rn_T(b, b, dvm_mul_rn_T(a, a))));
  return dvm_impl_R_finish_T(sum, largest);
}

/* Four coordinates, of which one is 0.
 * Measured error: 1.9 ulp. */
T FN_of_three(T a, T b, T c) {
  return dvm_portable_FOUR_T(a, b, c, 0);
}

/* Four coordinates, of which two are 0.
 * Measured error: 1.7 ulp. */
T FN_rhypot(T x, T y) {
  return dvm_portable_rnorm4d_T(x, y, 0, 0);
}

/* Sums the squares in two words, scaled so that the largest is near 1.
 * Measured error: 1.5 ulp. */
T FN_of_array(dvm_i32 count, const DVM_GENERIC T *values) {
  T largest = 0;
  for (dvm_i32 index = 0; index < count; ++index) {
    largest = dvm_max_T(largest, dvm_impl_fabs_T(values[index]));
  }
  const T scale = dvm_impl_power_of_two_T(-dvm_impl_octave_T(largest));
  dvm_impl_wide_T total = {0, 0}, block = {0, 0};
  for (dvm_i32 index = 0; index < count; ++index) {
    const T value = dvm_mul_rn_T(values[index], scale);
    block = dvm_impl_wide_plus_T(block, dvm_mul_rn_T(value, value));
    /* Even two floats would drift over 2^31 additions. */
    if (index % 4096 == 4095) {
      total = dvm_impl_wide_add_T(total, block);
      block = dvm_impl_widen_T(0, 0);
    }
  }
  /* The root of an infinity's sum is not used, and would be slow. */
  const T sum = dvm_isinf_T(largest) ? 1 : dvm_impl_wide_add_T(total, block).hi;
  return dvm_impl_R_finish_T(sum, largest);
}

/* The reciprocal of the cube root.
 * Measured error: 1.8 ulp. */
T FN_rcbrt(T x) {
  return dvm_rcp_rn_T(dvm_portable_cbrt_T(x));
}
