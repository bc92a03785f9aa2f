/* Sums the squares, scaled so that the largest is near 1.
 * Measured error: 1.9 ulp. */
T FN(T a, T b, T c, T d) {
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
