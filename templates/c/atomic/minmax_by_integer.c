/* Integer atomics on the bit pattern, and a compare-and-swap only to replace a stored NaN. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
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
