/* Sums the squares in two words, scaled so that the largest is near 1.
 * Measured error: 1.5 ulp. */
T FN(dvm_i32 count, const DVM_GENERIC T *values) {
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
  return dvm_impl_R_finish_T(dvm_impl_wide_add_T(total, block).hi, largest);
}
