/* Adds the negative. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  return dvm_atomic_add_explicit_T(address, 0 - value, order, scope);
}
