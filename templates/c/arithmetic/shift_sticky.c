/* Shifts, and keeps in the lowest bit whether any was lost. */
dvm_u64 FN(dvm_u64 high, dvm_u64 low, dvm_i32 shift) {
  if (shift >= 64) {
    low = high | (low != 0);
    high = 0;
    shift = shift > 127 ? 63 : shift - 64;
  }
  return shift == 0 ? low : high << (64 - shift) | low >> shift | (low << (64 - shift) != 0);
}
