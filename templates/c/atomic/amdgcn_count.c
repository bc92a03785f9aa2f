/* One instruction. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_AT(order, scope, DVM_AMD_RETURN_COUNT, BUILTIN, address, value);
}
