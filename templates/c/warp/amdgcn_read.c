/* ds_bpermute. */
dvm_u32 FN(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  (void)among;
  return (dvm_u32)__builtin_amdgcn_ds_bpermute((int)(lane * 4), (int)value);
}
