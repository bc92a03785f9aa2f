/* The digits of x, times the 64 bits of 2 / pi that add no whole turns. */
dvm_u64 FN(T x) {
  const dvm_u32 unit = 1U << T_fraction_bits;
  const dvm_u32 bias = (1U << (T_exponent_bits - 1)) - 1;
  const dvm_u32 magnitude = (dvm_u32)dvm_impl_magnitude_T(x);
  const dvm_u32 skipped = magnitude / unit - bias - T_fraction_bits - 2;
  const dvm_i32 first = (dvm_i32)(skipped / 32 % 4);
  const dvm_u32 middle = dvm_impl_two_over_pi_word_f32(first + 1);
  const dvm_u32 high = dvm_funnel_l_u32(middle, dvm_impl_two_over_pi_word_f32(first), skipped);
  const dvm_u32 low = dvm_funnel_l_u32(dvm_impl_two_over_pi_word_f32(first + 2), middle, skipped);
  return dvm_join_u32(high, low) * (magnitude % unit + unit);
}
