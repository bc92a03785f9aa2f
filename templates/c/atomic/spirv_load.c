/* One OpAtomic instruction. */
T FN(DVM_GENERIC T *address, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T __spirv_AtomicLoad(DVM_GENERIC T *, int, int);
  DVM_AT_SCOPE(DVM_ORDER_RELAXED, scope, DVM_SPIRV_RETURN_LOAD, __spirv_AtomicLoad, address);
}
