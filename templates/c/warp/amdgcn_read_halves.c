/* ds_bpermute; but in a wave of 64 that cannot cross between the halves, so there a loop. */
dvm_u32 FN(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  return dvm_warp_size() == 64 ? dvm_impl_read_each_lane(value, lane)
                               : (dvm_u32)__builtin_amdgcn_ds_bpermute((int)(lane * 4), (int)value);
}
