/* A place in the lane's own group. What lies beyond the warp is left for the read to drop. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 group = dvm_impl_group_bits(width);
  return (own & group) | (lane & ~group);
}
