/* A register move. */
dvm_u32 FN(T x) {
  return (dvm_u32)(DVM_BIT_CAST(T_bits, x) >> (T_width - 32));
}
