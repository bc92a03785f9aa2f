/* A load, then integer atomics if the cell must change. */
T FN(DVM_GENERIC T *address, T value, dvm_scope scope) {
  const U seen = dvm_impl_atomic_load_U((DVM_GENERIC U *)address, scope);
  const T old = DVM_BIT_CAST(T, seen);
  if (DVM_BIT_CAST(U, dvm_M_T(old, value)) == seen) {
    return old;
  }
  return dvm_impl_atomic_M_THEN_T(address, value, DVM_ORDER_RELAXED, scope);
}
