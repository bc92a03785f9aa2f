/* A lane below, if the group has it. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 distance = dvm_impl_distance(lane);
  return distance <= own - dvm_impl_group_start(own, width) ? own - distance : own;
}
