/* Only a group that is less than the warp is sure to be a power of two. */
dvm_u32 FN(dvm_u32 own, dvm_u32 width) {
  return width < (dvm_u32)dvm_warp_size() ? own & (0 - width) : 0;
}
