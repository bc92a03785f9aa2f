/* Walks the bits. */
dvm_i32 FN(T mask, dvm_u32 base, dvm_i32 offset) {
  dvm_u32 wanted = offset < 0 ? 0 - (dvm_u32)offset : (dvm_u32)offset;
  const dvm_u32 step = offset < 0 ? ~0U : 1;
  if (offset == 0) {
    return base < T_width && (mask >> base & 1) ? (dvm_i32)base : -1;
  }
  for (dvm_u32 place = base; place < T_width; place += step) {
    wanted -= (dvm_u32)(mask >> place & 1);
    if (wanted == 0) {
      return (dvm_i32)place;
    }
  }
  return -1;
}
