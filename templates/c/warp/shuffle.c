/* Works out the lane, and reads it. */
dvm_u32 FN(dvm_lanemask_t mask, dvm_u32 value, S_type lane, dvm_i32 width) {
  const dvm_u32 lanes = (dvm_u32)dvm_warp_size();
  const dvm_u32 last = ((dvm_u32)width - 1) & (lanes - 1);
  /* NVIDIA's hardware reads five bits of `lane`, and a wider warp needs more. */
  const dvm_u32 source = dvm_impl_source_S(dvm_lane(), (dvm_u32)lane & ((lanes - 1) | 31), last);
  return dvm_impl_read_lane(mask, value, source);
}
