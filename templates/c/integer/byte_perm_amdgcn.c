/* v_perm_b32, with each digit of the selector moved to a byte. */
dvm_u32 FN(dvm_u32 low, dvm_u32 high, dvm_u32 selector) {
  const dvm_u32 digits = __builtin_amdgcn_perm(selector >> 4, selector, 0x05010400);
  return __builtin_amdgcn_perm(high, low, digits & 0x07070707);
}
