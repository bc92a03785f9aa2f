/* A compare-and-swap loop on the aligned 32-bit word that holds the cell. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC dvm_u32 *word = dvm_impl_word_of(address);
  const dvm_u32 shift = dvm_impl_shift_in_word(address);
  dvm_u32 seen = dvm_impl_atomic_load_u32(word, scope);
  for (;;) {
    const T_bits old_bits = (T_bits)(seen >> shift);
    const T old = DVM_BIT_CAST(T, old_bits);
    const dvm_u32 change = old_bits ^ DVM_BIT_CAST(T_bits, dvm_NEXT_T(old, value));
    if (change == 0 && order == DVM_ORDER_RELAXED) {
      return old;
    }
    const dvm_u32 found =
        dvm_atomic_cas_explicit_u32(word, seen, seen ^ change << shift, order, scope);
    if (found == seen) {
      return old;
    }
    seen = found;
  }
}
