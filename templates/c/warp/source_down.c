/* Two lanes are in one group if they differ only in the bits below its width. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 source = own + dvm_impl_distance(lane);
  return (source ^ own) < dvm_impl_group_size(width) ? source : own;
}
