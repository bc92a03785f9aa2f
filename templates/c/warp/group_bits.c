/* None if the group is the whole warp, so that what depends on them folds away. */
dvm_u32 FN(dvm_u32 width) {
  return dvm_impl_distance(0 - dvm_impl_group_size(width));
}
