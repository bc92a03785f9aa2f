/* ds_bpermute; but on gfx10 and gfx11 that stays within half of a wave of 64, so there a loop. */
dvm_u32 FN(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  if (dvm_warp_size() == 64 && dvm_impl_chip() >= 1000 && dvm_impl_chip() < 1200) {
    return dvm_impl_read_each_lane(value, lane);
  }
  return (dvm_u32)__builtin_amdgcn_ds_bpermute((int)(lane * 4), (int)value);
}
