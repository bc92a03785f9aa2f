/* Atomics made of other atomics: compare-and-swap loops, and cells narrower than a word. */

/* A compare-and-swap loop. It compares bits, so that a NaN cannot make it spin. */
T FN_loop(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC U *cell = (DVM_GENERIC U *)address;
  U seen = dvm_impl_atomic_load_U(cell, scope);
  for (;;) {
    const T old = DVM_BIT_CAST(T, seen);
    const U next = DVM_BIT_CAST(U, dvm_NEXT_T(old, value));
    /* Only a store can order other accesses, so only a relaxed update may skip it. */
    if (next == seen && DVM_IS(order, DVM_ORDER_RELAXED)) {
      return old;
    }
    const U found = dvm_atomic_cas_explicit_U(cell, seen, next, order, scope);
    if (found == seen) {
      return old;
    }
    seen = found;
  }
}

/* A compare-and-swap loop. It compares bits, so that a NaN cannot make it spin. */
T FN_storing(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC U *cell = (DVM_GENERIC U *)address;
  U found = dvm_impl_atomic_load_U(cell, scope);
  U seen;
  do {
    seen = found;
    const T next = dvm_NEXT_T(DVM_BIT_CAST(T, seen), value);
    found = dvm_atomic_cas_explicit_U(cell, seen, DVM_BIT_CAST(U, next), order, scope);
  } while (found != seen);
  return DVM_BIT_CAST(T, seen);
}

/* A compare-and-swap loop on the aligned 32-bit word that holds the cell. */
T FN_in_word(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC dvm_u32 *word = dvm_impl_word_of(address);
  const dvm_u32 shift = dvm_impl_shift_in_word(address);
  dvm_u32 seen = dvm_impl_atomic_load_u32(word, scope);
  for (;;) {
    const T_bits old_bits = (T_bits)(seen >> shift);
    const T old = DVM_BIT_CAST(T, old_bits);
    const dvm_u32 change = old_bits ^ DVM_BIT_CAST(T_bits, dvm_NEXT_T(old, value));
    if (change == 0 && DVM_IS(order, DVM_ORDER_RELAXED)) {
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

/* A compare-and-swap on the aligned 32-bit word that holds the cell, again if a neighbour changed.
 */
T FN_cas_in_word(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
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

/* One atomic on the aligned 32-bit word that holds the cell. */
T FN_bitwise_in_word(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const dvm_u32 shift = dvm_impl_shift_in_word(address);
  const dvm_u32 neighbours = ~(((1U << T_width) - 1) << shift);
  /* The operand has, for the neighbours, the bit that leaves them as they are. */
  const dvm_u32 operand = (dvm_u32)value << shift | neighbours * OP_keep;
  return (T)(dvm_atomic_OP_explicit_u32(dvm_impl_word_of(address), operand, order, scope) >> shift);
}

/* Adds the negative. */
T FN_sub_integer(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  return dvm_atomic_add_explicit_T(address, 0 - value, order, scope);
}

/* Adds the negative. */
T FN_sub_float(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const T_bits negated = DVM_BIT_CAST(T_bits, value) ^ (T_bits)1 << (T_width - 1);
  return dvm_atomic_add_explicit_T(address, DVM_BIT_CAST(T, negated), order, scope);
}
