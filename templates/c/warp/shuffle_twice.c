/* A word at a time. */
dvm_u64 FN(dvm_lanemask_t mask, dvm_u64 value, S_type lane, dvm_i32 width) {
  const dvm_u32 low = dvm_HALF(mask, (dvm_u32)value, lane, width);
  return dvm_join_u32(dvm_HALF(mask, (dvm_u32)(value >> 32), lane, width), low);
}
