/* A butterfly of shuffles. */
T FN(dvm_lanemask_t mask, T value) {
  const dvm_u32 lane = dvm_lane();
  for (dvm_u32 distance = 1; distance < (dvm_u32)dvm_warp_size(); distance *= 2) {
    value = dvm_STEP_T(value, (T)dvm_impl_read_lane(mask, (dvm_u32)value, lane ^ distance));
  }
  return value;
}
