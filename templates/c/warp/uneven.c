/* Which lane a shuffle reads, in a warp of any size. */

/* Only a group that is less than the warp is sure to be a power of two. */
dvm_u32 FN_start(dvm_u32 own, dvm_u32 width) {
  return width < (dvm_u32)dvm_warp_size() ? own & (0 - width) : 0;
}

/* The last group ends with the warp. */
dvm_u32 FN_end(dvm_u32 own, dvm_u32 width) {
  return dvm_min_u32(dvm_impl_group_start(own, width) + width, (dvm_u32)dvm_warp_size());
}

/* Five bits, as on NVIDIA's hardware, or as many as the number of a lane has. */
dvm_u32 FN_distance(dvm_u32 lane) {
  return lane & 0xffffffffU >> dvm_clz_u32(((dvm_u32)dvm_warp_size() - 1) | 31);
}

/* The place modulo the lanes that the group has. */
dvm_u32 FN_idx(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 start = dvm_impl_group_start(own, width);
  const dvm_u32 count = dvm_impl_group_end(own, width) - start;
  if ((count & (count - 1)) == 0) {
    return start + (lane & (count - 1));
  }
  return start + ((dvm_i32)lane < 0 ? count - 1 - ~lane % count : lane % count);
}

/* A lane below, if the group has it. */
dvm_u32 FN_up(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 distance = dvm_impl_distance(lane);
  return distance <= own - dvm_impl_group_start(own, width) ? own - distance : own;
}

/* A lane above, if the group has it. */
dvm_u32 FN_down(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 source = own + dvm_impl_distance(lane);
  return source < dvm_impl_group_end(own, width) ? source : own;
}

/* Any lane that its own group or an earlier one has. */
dvm_u32 FN_xor(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 source = own ^ dvm_impl_distance(lane);
  return source < dvm_impl_group_end(own, width) ? source : own;
}
