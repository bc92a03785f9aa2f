/* Four shifts of the joined words. */
dvm_u32 FN(dvm_u32 low, dvm_u32 high, dvm_u32 selector) {
  const dvm_u64 bytes = dvm_join_u32(high, low);
  dvm_u32 picked = 0;
  for (int i = 0; i < 4; i++) {
    picked |= ((dvm_u32)(bytes >> (selector >> 4 * i & 7) * 8) & 0xff) << 8 * i;
  }
  return picked;
}
