/* DPP within each row of 16 lanes, then a scalar from each row. */
T FN(dvm_lanemask_t mask, T value) {
  enum { SWAP_LANES = 0xb1, SWAP_PAIRS = 0x4e, MIRROR_EIGHT = 0x141, MIRROR_ROW = 0x140, ALL = 15 };
  (void)mask;
  value = dvm_STEP_T(value, (T)__builtin_amdgcn_mov_dpp((int)value, SWAP_LANES, ALL, ALL, 1));
  value = dvm_STEP_T(value, (T)__builtin_amdgcn_mov_dpp((int)value, SWAP_PAIRS, ALL, ALL, 1));
  value = dvm_STEP_T(value, (T)__builtin_amdgcn_mov_dpp((int)value, MIRROR_EIGHT, ALL, ALL, 1));
  value = dvm_STEP_T(value, (T)__builtin_amdgcn_mov_dpp((int)value, MIRROR_ROW, ALL, ALL, 1));
  T result = (T)__builtin_amdgcn_readlane((int)value, 0);
  for (int first = 16; first < dvm_warp_size(); first += 16) {
    result = dvm_STEP_T(result, (T)__builtin_amdgcn_readlane((int)value, first));
  }
  return result;
}
