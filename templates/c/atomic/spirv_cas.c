/* One OpAtomic instruction. */
T FN(DVM_GENERIC T *address, T expected, T desired, dvm_order order, dvm_scope scope) {
  DVM_SPIRV_BUILTIN T __spirv_AtomicCompareExchange(DVM_GENERIC T *, int, int, int, T, T);
  DVM_AT(order, scope, DVM_SPIRV_RETURN_CAS, __spirv_AtomicCompareExchange, address, desired,
      expected);
}
