/* Adds to the lower half of the bits, and drops it. */
T FN(dvm_f32 x, dvm_rounding mode) {
  const dvm_u32 bits = dvm_f32_as_u32(x);
  const int outward = mode == (bits >> 31 ? DVM_ROUNDING_RD : DVM_ROUNDING_RU);
  const dvm_u32 directed = (bits + (outward ? 0xffff : 0)) >> 16;
  const dvm_u32 rounded = mode == DVM_ROUNDING_RN ? dvm_impl_shift_rn_u32(bits, 16) : directed;
  return dvm_u16_as_T((dvm_u16)(dvm_impl_is_nan_f32(x) ? 0x7fff : rounded));
}
