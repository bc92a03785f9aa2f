/* At most 32. */
dvm_u32 FN(dvm_u32 shift) {
  return shift < 32 ? shift : 32;
}
