/* One instruction; at system scope a loop, since PCIe does not carry it. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  if (scope == DVM_SCOPE_SYSTEM) {
    return dvm_impl_atomic_OP_loop_T(address, value, order, scope);
  }
  DVM_AT(order, scope, DVM_AMD_RETURN_COUNT, BUILTIN, address, value);
}
