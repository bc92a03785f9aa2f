/* A root, scaled back. An infinite coordinate outweighs a NaN. */
T FN(T sum, T largest) {
  const dvm_i32 octave = dvm_impl_octave_T(largest);
  if (largest == dvm_impl_signed_T(0, dvm_impl_infinity_T())) {
    return R_inverse ? 0 : largest;
  }
  return R_inverse ? dvm_mul_rn_T(dvm_portable_rsqrt_T(sum), dvm_impl_power_of_two_T(-octave))
                   : dvm_mul_rn_T(dvm_sqrt_rn_T(sum), dvm_impl_power_of_two_T(octave));
}
