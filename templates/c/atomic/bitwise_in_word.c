/* One atomic on the aligned 32-bit word that holds the cell. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const dvm_u32 shift = dvm_impl_shift_in_word(address);
  const dvm_u32 neighbours = ~(((1U << T_width) - 1) << shift);
  /* The operand has, for the neighbours, the bit that leaves them as they are. */
  const dvm_u32 operand = (dvm_u32)value << shift | neighbours * OP_keep;
  return (T)(dvm_atomic_OP_explicit_u32(dvm_impl_word_of(address), operand, order, scope) >> shift);
}
