/* The same with a zero first. */
dvm_u32 FN(dvm_u32 a) {
  return dvm_OP(0, a);
}
