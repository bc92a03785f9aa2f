/* A compare-and-swap loop on the word that holds the cell, with one swap for the lanes that share
 * it.
 */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC WORD *word = (DVM_GENERIC WORD *)dvm_impl_word_of(address);
  const dvm_u32 shift = T_width < WORD_width ? dvm_impl_shift_in_word(address) : 0;
  WORD seen = dvm_impl_atomic_load_WORD(word, scope);
  /* In shared memory a swap costs less than finding out who shares it, so a few are tried first. */
  for (int failures = DVM_PTX_IS_IN(shared, address) ? -4 : 0;; failures++) {
    T_bits old = (T_bits)(seen >> shift);
    WORD change = old ^ DVM_BIT_CAST(T_bits, dvm_NEXT_T(DVM_BIT_CAST(T, old), value));
    /* A lane cannot skip a store that orders others, nor make one on behalf of another lane. */
    const int relaxed = order == DVM_ORDER_RELAXED;
    if (relaxed && change == 0) {
      return DVM_BIT_CAST(T, old);
    }
    const int may_combine = relaxed && failures >= 0;
    const dvm_u32 lanes = may_combine ? dvm_impl_active_lanes() : 0;
    const dvm_u64 target = (dvm_u64)word | (dvm_u64)scope;
    WORD found = 0;
    /* Sorting lanes into groups is slow, and waits until a swap has failed. */
    if (may_combine && (dvm_impl_lanes_match(lanes, target) || dvm_impl_ballot(lanes, failures))) {
      /* Each group takes turns at a copy of its word. All lanes run every step of this loop. */
      dvm_u32 waiting = dvm_impl_matching_lanes(lanes, target);
      const dvm_u32 leader = dvm_impl_highest_lane(waiting);
      seen = dvm_impl_shuffle_WORD(lanes, seen, leader);
      WORD copy = seen;
      do {
        const dvm_u32 turn = waiting ? dvm_impl_highest_lane(waiting) : leader;
        const T_bits cell = (T_bits)(copy >> shift);
        const T_bits next = DVM_BIT_CAST(T_bits, dvm_NEXT_T(DVM_BIT_CAST(T, cell), value));
        const int waits = waiting >> dvm_impl_lane() & 1;
        change = waits ? cell ^ next : 0;
        old = waits ? cell : old;
        /* Where most updates change nothing, those that would not now take their turn at once. */
        waiting &= (OP_idle ? dvm_impl_ballot(lanes, change != 0) : ~0U) & ~(1U << turn);
        copy = dvm_impl_shuffle_WORD(lanes, copy ^ change << shift, turn);
      } while (dvm_impl_ballot(lanes, waiting != 0));
      if (dvm_impl_lane() == leader) {
        found = dvm_atomic_cas_explicit_WORD(word, seen, copy, DVM_ORDER_RELAXED, scope);
      }
      found = dvm_impl_shuffle_WORD(lanes, found, leader);
    } else {
      found = dvm_atomic_cas_explicit_WORD(word, seen, seen ^ change << shift, order, scope);
    }
    if (found == seen) {
      return DVM_BIT_CAST(T, old);
    }
    seen = found;
  }
}
