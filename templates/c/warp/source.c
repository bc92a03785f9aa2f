/* Which lane a shuffle reads, in a warp whose size is a power of two. */

/* No more than the warp has. */
dvm_u32 FN_group_size(dvm_u32 width) {
  return dvm_min_u32(width, (dvm_u32)dvm_warp_size());
}

/* None if the group is the whole warp, so that what depends on them folds away. */
dvm_u32 FN_group_bits(dvm_u32 width) {
  return dvm_impl_distance(0 - dvm_impl_group_size(width));
}

/* NVIDIA's hardware reads five bits, and a wider warp needs more. */
dvm_u32 FN_distance(dvm_u32 lane) {
  return lane & (((dvm_u32)dvm_warp_size() - 1) | 31);
}

/* A place in the lane's own group. What lies beyond the warp is left for the read to drop. */
dvm_u32 FN_idx(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 group = dvm_impl_group_bits(width);
  return (own & group) | (lane & ~group);
}

/* Wraps around in the group. A lane that has wrapped lies on the wrong side of its own. */
dvm_u32 FN_shifted(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 distance = dvm_impl_distance(lane);
  const dvm_u32 step = distance < dvm_impl_group_size(width) ? distance : 0;
  const dvm_u32 wrapped = dvm_impl_source_idx(own, own + step * (dvm_u32)SIGN, width);
  return dvm_FURTHER_u32(own, dvm_impl_distance(wrapped));
}

/* Any lane of its own group or an earlier one. */
dvm_u32 FN_xor(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 group = dvm_impl_group_bits(width);
  return ((own ^ lane) & group) <= (own & group) ? own ^ lane : own;
}
