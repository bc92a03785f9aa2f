/* Whole-word arithmetic, then takes back what crossed between the halves. */
dvm_u32 FN(dvm_u32 a, dvm_u32 b) {
  const dvm_u32 whole = a + b * OP_factor;
  return whole - ((whole ^ a ^ b) & 0x10000) * OP_factor;
}
