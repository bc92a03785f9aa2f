/* The low five bits. */
dvm_u32 FN(dvm_u32 shift) {
  return shift & 31;
}
