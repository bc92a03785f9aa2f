/* v_alignbit_b32. */
dvm_u32 FN(dvm_u32 low, dvm_u32 high, dvm_u32 shift) {
  return __builtin_amdgcn_alignbit(high, low, shift);
}
