/* Shifts, and keeps in the lowest bit whether any was lost. */
dvm_u64 FN(dvm_u64 high, dvm_u64 low, dvm_i32 shift) {
  if (shift >= 64) {
    low = high | (low != 0);
    high = 0;
    shift = shift > 127 ? 63 : shift - 64;
  }
  /* In two steps, so that a shift of 0 needs no case of its own. */
  return high << 1 << (63 - shift) | low >> shift | (low << 1 << (63 - shift) != 0);
}
