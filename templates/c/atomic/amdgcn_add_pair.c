/* One packed instruction when relaxed and below system scope, else a loop. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  if (order == DVM_ORDER_RELAXED && scope != DVM_SCOPE_SYSTEM) {
    return DVM_BIT_CAST(T, BUILTIN((dvm_native_T *)address, DVM_BIT_CAST(dvm_native_T, value)));
  }
  return dvm_impl_atomic_add_loop_T(address, value, order, scope);
}
