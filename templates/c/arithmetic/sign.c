/* The top bit. */
dvm_i32 FN(T x) {
  return (dvm_i32)(DVM_BIT_CAST(T_bits, x) >> (T_width - 1));
}
