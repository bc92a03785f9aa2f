/* A compare-and-swap loop on the word that holds the cell, with one swap for a warp that shares it.
 */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC WORD *word = (DVM_GENERIC WORD *)dvm_impl_word_of(address);
  const dvm_u32 shift = T_width < WORD_width ? dvm_impl_shift_in_word(address) : 0;
  WORD seen = dvm_impl_atomic_load_WORD(word, scope);
  for (;;) {
    T_bits old = (T_bits)(seen >> shift);
    WORD change = old ^ DVM_BIT_CAST(T_bits, dvm_NEXT_T(DVM_BIT_CAST(T, old), value));
    /* A lane cannot skip a store that orders others, nor make one on behalf of another lane. */
    const int relaxed = order == DVM_ORDER_RELAXED;
    if (relaxed && change == 0) {
      return DVM_BIT_CAST(T, old);
    }
    /* In shared memory a swap costs less than finding out whether one would do for all. */
    const int may_combine = relaxed && !DVM_PTX_IS_IN(shared, address);
    const dvm_u32 lanes = may_combine ? dvm_impl_active_lanes() : 0;
    WORD found = 0;
    if (may_combine && dvm_impl_lanes_match(lanes, (dvm_u64)word | (dvm_u64)scope)) {
      /* The lanes take turns at a copy of the word. All of them run every step of this loop. */
      const dvm_u32 leader = dvm_impl_highest_lane(lanes);
      seen = dvm_impl_shuffle_WORD(lanes, seen, leader);
      WORD copy = seen;
      for (dvm_u32 waiting = lanes; waiting != 0;) {
        const dvm_u32 turn = dvm_impl_highest_lane(waiting);
        const T_bits cell = (T_bits)(copy >> shift);
        change = cell ^ DVM_BIT_CAST(T_bits, dvm_NEXT_T(DVM_BIT_CAST(T, cell), value));
        old = waiting & 1U << dvm_impl_lane() ? cell : old;
        /* Most updates change nothing, and those that would not now take their turn at once. */
        waiting &= dvm_impl_ballot(lanes, change != 0) & ~(1U << turn);
        copy = dvm_impl_shuffle_WORD(lanes, copy ^ change << shift, turn);
      }
      found = dvm_impl_cas_for_lanes_WORD(lanes, leader, word, seen, copy, scope);
    } else {
      found = dvm_atomic_cas_explicit_WORD(word, seen, seen ^ change << shift, order, scope);
    }
    if (found == seen) {
      return DVM_BIT_CAST(T, old);
    }
    seen = found;
  }
}
