/* A compare-and-swap on the aligned 32-bit word that holds the cell, again if a neighbour changed.
 */
T FN(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  DVM_GENERIC dvm_u32 *word = dvm_impl_word_of(address);
  const dvm_u32 shift = dvm_impl_shift_in_word(address);
  const dvm_u32 neighbours = ~(((1U << T_width) - 1) << shift);
  dvm_u32 found = dvm_impl_atomic_load_u32(word, scope);
  for (;;) {
    const dvm_u32 before = (found & neighbours) | (dvm_u32)expected << shift;
    const dvm_u32 after = (found & neighbours) | (dvm_u32)desired << shift;
    found = dvm_atomic_cas_explicit_u32(word, before, after, order, scope);
    if (found == before || (T)(found >> shift) != expected) {
      return (T)(found >> shift);
    }
  }
}
