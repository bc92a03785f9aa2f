/* No more than the warp has. */
dvm_u32 FN(dvm_u32 width) {
  return dvm_min_u32(width, (dvm_u32)dvm_warp_size());
}
