/* Reads each active lane in turn. */
dvm_u32 FN(dvm_u32 value, dvm_u32 lane) {
  dvm_u32 result = value;
  for (dvm_lanemask_t left = dvm_active_lanes(); left != 0; left &= left - 1) {
    const dvm_u32 source = dvm_lowest_bit_u64(left);
    const dvm_u32 read = (dvm_u32)__builtin_amdgcn_readlane((int)value, (int)source);
    result = source == lane % 64 ? read : result;
  }
  return result;
}
