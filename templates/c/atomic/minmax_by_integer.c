/* Integer atomics on the bit pattern.
 *
 * Against a positive value, floats are ordered as signed integers are; against a negative one, as
 * unsigned integers backwards. The NaNs lie beyond the infinities, so those of one sign lose, as
 * they should, and those of the other sign win. A given NaN gets the losing sign. A stored NaN of
 * the winning sign is left as it was by the integer atomic, which has then done nothing, and a
 * compare-and-swap replaces it.
 */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC U *cell = (DVM_GENERIC U *)address;
  const U winning_sign = M_sign;
  const U losing_nan = ~(winning_sign << (T_width - 1));
  const U bits = dvm_impl_is_nan_T(value) ? losing_nan : DVM_BIT_CAST(U, value);
  for (;;) {
    const U old_bits = (S)bits < 0
        ? dvm_atomic_OPPOSITE_explicit_U(cell, bits, order, scope)
        : (U)dvm_atomic_M_explicit_S((DVM_GENERIC S *)cell, (S)bits, order, scope);
    const T old = DVM_BIT_CAST(T, old_bits);
    const int stuck = dvm_impl_is_nan_T(old) && old_bits >> (T_width - 1) == winning_sign;
    if (!stuck || dvm_atomic_cas_explicit_U(cell, old_bits, bits, order, scope) == old_bits) {
      return old;
    }
  }
}
