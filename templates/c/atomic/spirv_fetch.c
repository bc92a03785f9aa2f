/* One OpAtomic instruction. */
T FN(DVM_GENERIC T *address, T value, dvm_order order, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T SPIRV(DVM_GENERIC T *, int, int, T);
  DVM_AT(order, scope, DVM_SPIRV_RETURN, SPIRV, address, value);
}
