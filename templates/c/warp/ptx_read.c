/* One shfl instruction. */
dvm_u32 FN(dvm_lanemask_t among, dvm_u32 value, dvm_u32 lane) {
  return dvm_shuffle_u32(among, value, (dvm_i32)lane, 32);
}
