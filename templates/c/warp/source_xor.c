/* Any lane up to the group's last. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 source = own ^ dvm_impl_distance(lane);
  const dvm_u32 last = own | ((width - 1) & ((dvm_u32)dvm_warp_size() - 1));
  return source <= last ? source : own;
}
