/* Finds the result a bit at a time, in integer arithmetic. */
dvm_f32 FN(dvm_f32 x) {
  const dvm_u64 magnitude = dvm_impl_magnitude_f32(x);
  if (magnitude == 0 || magnitude >= dvm_impl_infinity_f32() || dvm_impl_sign_f32(x)) {
    return dvm_rcp_rn_f32(dvm_sqrt_rn_f32(x));
  }
  /* The largest root whose square, times the significand, is below 2^108. It is never exact but
   * for a power of four, where being just below still rounds to the same. */
  const int odd = dvm_impl_exponent_f32(x) & 1;
  const dvm_u64 significand = dvm_impl_significand_f32(x) << odd;
  dvm_u64 root = 0;
  for (dvm_u64 bit = (dvm_u64)1 << 27; bit != 0; bit >>= 1) {
    root |= dvm_mulhi_u64((root | bit) * (root | bit), significand) >> 44 ? 0 : bit;
  }
  return dvm_impl_pack_f32(
      0, root | 1, -54 - (dvm_impl_exponent_f32(x) - odd) / 2, DVM_ROUNDING_RN);
}
