/* A compare-and-swap loop. It compares bits, so that a NaN cannot make it spin. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_GENERIC U *cell = (DVM_GENERIC U *)address;
  U seen = dvm_impl_atomic_load_U(cell, scope);
  for (;;) {
    const T old = DVM_BIT_CAST(T, seen);
    const U next = DVM_BIT_CAST(U, dvm_NEXT_T(old, value));
    /* Only a store can order other accesses, so only a relaxed update may skip it. */
    if (next == seen && order == DVM_ORDER_RELAXED) {
      return old;
    }
    const U found = dvm_atomic_cas_explicit_U(cell, seen, next, order, scope);
    if (found == seen) {
      return old;
    }
    seen = found;
  }
}
