/* Loops in which one lane of a warp swaps for all that name the same word. */

/* One lane's swap, ordered with the others by warp barriers. */
T FN_for_lanes(
    dvm_u32 lanes, dvm_u32 leader, DVM_GENERIC T *address, T expected, T desired, dvm_scope scope) {
  /* In PTX's memory model a fence orders through its own thread's atomic only. The other lanes make
   * none, so the leader releases and acquires for them. */
  T found = 0;
  dvm_impl_sync_lanes(lanes);
  if (dvm_impl_lane() == leader) {
    found = dvm_atomic_cas_explicit_T(address, expected, desired, DVM_ORDER_ACQ_REL, scope);
  }
  dvm_impl_sync_lanes(lanes);
  return dvm_impl_shuffle_T(lanes, found, leader);
}

/* A compare-and-swap loop on the word that holds the cell, with one swap for a warp that shares it.
 */
T FN_loop(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC WORD *word = (DVM_GENERIC WORD *)dvm_impl_word_of(address);
  const dvm_u32 shift = T_width < WORD_width ? dvm_impl_shift_in_word(address) : 0;
  WORD seen = dvm_impl_atomic_load_WORD(word, scope);
  for (;;) {
    T_bits old = (T_bits)(seen >> shift);
    WORD change = old ^ DVM_BIT_CAST(T_bits, dvm_NEXT_T(DVM_BIT_CAST(T, old), value));
    /* A lane cannot skip a store that orders others, nor make one on behalf of another lane. */
    const int relaxed = DVM_IS(order, DVM_ORDER_RELAXED);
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

/* A compare-and-swap loop on the word that holds the cell, with one swap for the lanes that share
 * it.
 */
T FN_relay(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const int shared_tries = 32, global_tries = 4, steps = 4; /* the best found on sm_90 */
  DVM_GENERIC WORD *word = (DVM_GENERIC WORD *)dvm_impl_word_of(address);
  const dvm_u32 shift = T_width < WORD_width ? dvm_impl_shift_in_word(address) : 0;
  const dvm_u64 target = (dvm_u64)word | (dvm_u64)scope;
  /* A lane cannot skip a store that orders others, nor make one on behalf of another lane. */
  const int relaxed = DVM_IS(order, DVM_ORDER_RELAXED);
  WORD seen = dvm_impl_atomic_load_WORD(word, scope);
  /* In shared memory a swap costs less than finding out who shares it, so many are tried first. */
  for (int failures = DVM_PTX_IS_IN(shared, address) ? -shared_tries : 0;; failures++) {
    WORD before = seen;
    WORD after = dvm_impl_WORD_after_OP_T(before, shift, value);
    if (relaxed && after == before) {
      return (T)(before >> shift);
    }
    const int may_combine = relaxed && failures >= 0;
    const dvm_u32 lanes = may_combine ? dvm_impl_active_lanes() : 0;
    const int all_share = may_combine && dvm_impl_lanes_match(lanes, target);
    WORD found = 0;
    /* Sorting lanes into groups is slow, and waits until neighbours cannot explain the failures. */
    if (all_share ||
        (may_combine && T_width < WORD_width && dvm_impl_ballot(lanes, failures >= global_tries))) {
      dvm_u32 group = lanes;
      if (!all_share) {
        group = dvm_impl_matching_lanes(lanes, target);
        seen = dvm_impl_atomic_load_WORD(word, scope); /* that took long enough for it to change */
      }
      const dvm_u32 ahead = group & ((1U << dvm_impl_lane()) - 1);
      const dvm_u32 last = dvm_impl_highest_lane(group);
      const dvm_u32 previous = ahead ? dvm_impl_highest_lane(ahead) : last;
      seen = before = dvm_impl_shuffle_WORD(lanes, seen, last);
      after = dvm_impl_WORD_after_OP_T(before, shift, value);
      /* Each lane hands the word to the next of its group. A step settles one more of them. */
      for (dvm_u32 unsettled = ahead; dvm_impl_ballot(lanes, unsettled != 0);) {
        for (int step = 0; step < steps; step++) {
          unsettled &= unsettled - 1;
          const WORD handed = dvm_impl_shuffle_WORD(lanes, after, previous);
          before = ahead ? handed : seen;
          after = dvm_impl_WORD_after_OP_T(before, shift, value);
        }
      }
      found = dvm_impl_cas_for_lanes_WORD(lanes, last, word, seen, after, scope);
    } else {
      found = dvm_atomic_cas_explicit_WORD(word, seen, after, order, scope);
    }
    if (found == seen) {
      return (T)(before >> shift);
    }
    seen = found;
  }
}
