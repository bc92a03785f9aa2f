/* The bits without the sign. */
dvm_u64 FN(T x) {
  return DVM_BIT_CAST(T_bits, x) & (((dvm_u64)1 << (T_width - 1)) - 1);
}
