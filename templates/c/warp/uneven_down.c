/* A lane above, if the group has it. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 source = own + dvm_impl_distance(lane);
  return source < dvm_impl_group_end(own, width) ? source : own;
}
