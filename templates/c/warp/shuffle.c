/* Works out the lane, and reads it. */
dvm_u32 FN(dvm_lanemask_t mask, dvm_u32 value, S_type lane, dvm_i32 width) {
  const dvm_u32 source = dvm_impl_source_S(dvm_lane(), (dvm_u32)lane, (dvm_u32)width);
  return dvm_impl_read_lane(mask, value, source);
}
