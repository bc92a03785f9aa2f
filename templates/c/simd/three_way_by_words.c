/* Each lane in turn at the top of the word, where the bits below it only break ties. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b, dvm_u32 c) {
  const dvm_u32 high = dvm_M_u32(dvm_M_u32(a, b), c);
  const dvm_u32 low = dvm_M_u32(dvm_M_u32(a << 16, b << 16), c << 16);
  return dvm_byte_perm_u32(low, high, 0x7632);
}
