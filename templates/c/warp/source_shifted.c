/* Wraps around in the group. A lane that has wrapped lies on the wrong side of its own. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 distance = dvm_impl_distance(lane);
  const dvm_u32 step = distance < dvm_impl_group_size(width) ? distance : 0;
  const dvm_u32 wrapped = dvm_impl_source_idx(own, own + step * (dvm_u32)SIGN, width);
  return dvm_FURTHER_u32(own, dvm_impl_distance(wrapped));
}
