/* Inverts, and adds one to each lane. */
dvm_u32 FN(dvm_u32 a) {
  return dvm_add_u16x2(~a, 0x00010001);
}
