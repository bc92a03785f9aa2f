/* A compare-and-swap loop. It compares bits, so that a NaN cannot make it spin. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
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
