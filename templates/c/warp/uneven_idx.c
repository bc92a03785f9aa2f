/* The place modulo the lanes that the group has. */
dvm_u32 FN(dvm_u32 own, dvm_u32 lane, dvm_u32 width) {
  const dvm_u32 start = dvm_impl_group_start(own, width);
  const dvm_u32 count = dvm_impl_group_end(own, width) - start;
  if ((count & (count - 1)) == 0) {
    return start + (lane & (count - 1));
  }
  return start + ((dvm_i32)lane < 0 ? count - 1 - ~lane % count : lane % count);
}
