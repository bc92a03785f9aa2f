/* Float minimum and maximum, by integer atomics on the bit pattern. */

/* One integer atomic on the bit pattern.
 *
 * Against a positive value, floats are ordered as signed integers are; against a negative one, as
 * unsigned integers backwards. The NaNs lie beyond the infinities, so those of one sign lose, as
 * they should, and those of the other sign win. A given NaN gets the losing sign.
 */
T FN_step(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  const U losing_nan = ~((U)M_sign << (T_width - 1));
  const U bits = dvm_impl_is_nan_T(value) ? losing_nan : DVM_BIT_CAST(U, value);
  if ((S)bits < 0) {
    return dvm_U_as_T(dvm_atomic_OPPOSITE_explicit_U((DVM_GENERIC U *)address, bits, order, scope));
  }
  return dvm_S_as_T(dvm_atomic_M_explicit_S((DVM_GENERIC S *)address, (S)bits, order, scope));
}

/* Tests for a NaN of the winning sign. */
dvm_i32 FN_stuck(T old) {
  return dvm_impl_is_nan_T(old) && DVM_BIT_CAST(T_bits, old) >> (T_width - 1) == M_sign;
}

/* A load, then integer atomics if the cell must change. */
T FN_after_load(DVM_GENERIC T *address, T value, dvm_scope scope) {
  const U seen = dvm_impl_atomic_load_U((DVM_GENERIC U *)address, scope);
  const T old = DVM_BIT_CAST(T, seen);
  if (DVM_BIT_CAST(U, dvm_M_T(old, value)) == seen) {
    return old;
  }
  return dvm_impl_atomic_M_THEN_T(address, value, DVM_ORDER_RELAXED, scope);
}

/* Integer atomics on the bit pattern, and a compare-and-swap only to replace a stored NaN. */
T FN_by_integer(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  for (;;) {
    const T old = dvm_impl_atomic_M_step_T(address, value, order, scope);
    if (!dvm_impl_M_is_stuck_T(old)) {
      return old;
    }
    const T found = dvm_atomic_cas_explicit_T(address, old, value, order, scope);
    if (DVM_BIT_CAST(T_bits, found) == DVM_BIT_CAST(T_bits, old)) {
      return old;
    }
  }
}

/* Integer atomics on the bit pattern, and only one of them when a warp aims at one cell. */
T FN_ptx(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  /* A lane cannot acquire or release on behalf of another. */
  if (!DVM_IS(order, DVM_ORDER_RELAXED)) {
    return dvm_impl_atomic_OP_by_integer_T(address, value, order, scope);
  }
  const dvm_u32 lanes = dvm_impl_active_lanes();
  const U bits = DVM_BIT_CAST(U, value);
  if (!dvm_impl_lanes_match(lanes, (dvm_u64)address | (dvm_u64)scope)) {
    /* Mixed signs take two instructions, and a load first then saves more than it costs. */
    const dvm_u32 negative = dvm_impl_ballot(lanes, (T_signed)bits < 0);
    if (negative != 0 && negative != lanes) {
      return dvm_impl_atomic_OP_load_or_by_integer_T(address, value, scope);
    }
    return dvm_impl_atomic_OP_by_integer_T(address, value, order, scope);
  }
  /* Each lane reads its own result from the cell, so that a fence of its own can follow. */
  DVM_GENERIC U *cell = (DVM_GENERIC U *)address;
  U seen = dvm_impl_atomic_load_U(cell, scope);
  dvm_u32 better =
      dvm_impl_ballot(lanes, DVM_BIT_CAST(U, dvm_OP_T(DVM_BIT_CAST(T, seen), value)) != seen);
  if (better == 0) {
    return DVM_BIT_CAST(T, seen);
  }
  /* Start at the lowest lane and jump to the highest that beats it: few steps on sorted input. */
  better &= 0 - better;
  dvm_u32 winner;
  do {
    winner = dvm_impl_highest_lane(better);
    const U best = dvm_impl_shuffle_U(lanes, bits, winner);
    const int wins = DVM_BIT_CAST(U, dvm_OP_T(DVM_BIT_CAST(T, best), value)) != best;
    better = dvm_impl_ballot(lanes, wins && !dvm_impl_is_nan_T(value));
  } while (better != 0);
  /* The winner goes first, and the others then have nothing to change. Its branch holds no loop:
   * in one it would yield to the others, and a warp split so was seen to hang at a barrier. */
  const int is_winner = dvm_impl_lane() == winner;
  T old = value;
  if (is_winner) {
    old = dvm_impl_atomic_OP_step_T(address, value, DVM_ORDER_RELAXED, scope);
  }
  dvm_impl_sync_lanes(lanes);
  if (is_winner && !dvm_impl_OP_is_stuck_T(old)) {
    return old;
  }
  return dvm_impl_atomic_OP_load_or_by_integer_T(address, value, scope);
}
