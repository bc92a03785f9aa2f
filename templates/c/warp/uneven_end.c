/* The last group ends with the warp. */
dvm_u32 FN(dvm_u32 own, dvm_u32 width) {
  return dvm_min_u32(dvm_impl_group_start(own, width) + width, (dvm_u32)dvm_warp_size());
}
