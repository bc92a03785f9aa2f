/* A shift of the joined words. */
dvm_u32 FN(dvm_u32 low, dvm_u32 high, dvm_u32 shift) {
  return (dvm_u32)(dvm_join_u32(high, low) << dvm_impl_K_shift(shift) >> 32);
}
